"""A night as its organiser, its players and the room see it."""
