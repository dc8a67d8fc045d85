"""The HUD's part in a fight."""
