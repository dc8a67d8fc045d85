"""Rigs and clips to tables of bone matrices."""
