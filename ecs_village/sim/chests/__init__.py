"""Chests: what opens them, and what comes out."""
