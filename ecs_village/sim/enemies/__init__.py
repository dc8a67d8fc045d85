"""Enemies: the creatures that pick fights, what they do by night, and how a fight ends for either side."""
