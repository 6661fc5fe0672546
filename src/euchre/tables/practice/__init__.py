"""The daily duplicate, the course, and puzzles: from the bank, and from a player's own mistakes."""
