"""Village life: beds, happiness, wishes, friends, comings and goings, and occasions."""
