"""Today's ride: choosing it, its panel on the HUD, and its summary."""
