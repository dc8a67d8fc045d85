"""Mounts: animals that a player runs down and rides."""
