"""Finding the way: the tracker, markers, the compass, the minimap and the full map."""
