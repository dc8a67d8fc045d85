"""The editor of the events on a clip's timeline."""
