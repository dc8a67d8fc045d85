"""Exercise bikes: packets to readings to effort, resistance back, and the log of each ride."""
