"""Command line, window, loop and settings: wiring only."""
