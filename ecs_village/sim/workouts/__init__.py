"""Today's ride: a workout, laid out as a loop of errands on the trails."""
