"""Fighting: one set of rules for players and creatures."""
