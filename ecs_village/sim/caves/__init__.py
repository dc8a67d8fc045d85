"""Caves: made from a seed or written by hand, entered from the valley, and cleared for points."""
