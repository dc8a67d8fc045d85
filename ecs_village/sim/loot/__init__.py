"""Loot: tables to draw from, bringing what is drawn into the world, and picking it up."""
