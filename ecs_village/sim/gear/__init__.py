"""Gear: items, their rarity and affixes, and the bag and body that hold them."""
