"""Trickster's PTN."""
