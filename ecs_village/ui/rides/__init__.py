"""Screens that look back on rides."""
