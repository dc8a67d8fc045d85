"""Keys, mouse and pads to named actions."""
