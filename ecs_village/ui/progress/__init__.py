"""Ranks and lessons, as the player sees them."""
