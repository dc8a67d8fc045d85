"""Buildings: what may be built, where, at what cost, and taking it down again."""
