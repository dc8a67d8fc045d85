"""Progression: the lessons of the first ten minutes, and the climb from rank to rank."""
