"""Explanations: chains of reasons, from the same checks that decide. Nothing here changes the world."""
