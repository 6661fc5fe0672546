"""Fits the styles of real people to their recorded games, and checks what is then believed."""
