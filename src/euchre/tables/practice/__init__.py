"""The daily duplicate, and puzzles made of a player's own mistakes."""
