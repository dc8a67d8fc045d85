"""Quests: what villagers ask of a rider, drawn without end from the packs' templates."""
