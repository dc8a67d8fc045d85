"""A seeded monkey at the real screens, on the null renderer: `python -m tools.monkey`."""
