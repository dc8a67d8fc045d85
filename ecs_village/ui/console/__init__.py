"""The console, for trying things out."""
