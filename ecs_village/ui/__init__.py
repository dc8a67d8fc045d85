"""Widgets and screens, testable without a window."""
