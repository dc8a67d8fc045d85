"""Navigation: whether a walker can get somewhere, by which way, and the paths that walking wears."""
