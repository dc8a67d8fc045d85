"""Riding: how a player's effort becomes movement."""
