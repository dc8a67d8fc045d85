"""Sounds and music: their definitions, and the samples made from them."""
