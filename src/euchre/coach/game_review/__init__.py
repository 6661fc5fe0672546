"""A deal or a game: every decision graded, and what that adds up to."""
