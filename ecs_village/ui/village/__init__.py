"""The village as a player sees it: bubbles, Inspect, the village page and the debug view."""
