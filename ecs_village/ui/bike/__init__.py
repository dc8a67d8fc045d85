"""Screens for bikes and their riders."""
