"""Plans: short lists of general verbs, which can be interrupted and saved at any step."""
