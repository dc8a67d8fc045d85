"""The esper world, ticks and timers, seeded randomness, events and geometry."""
