"""The model and clip viewer."""
