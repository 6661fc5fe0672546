"""Nights that are played online: their tables open, and hand in their scores, by themselves."""
