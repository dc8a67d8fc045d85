"""The game, one module or folder per feature. schedule.py lists the systems in order."""
