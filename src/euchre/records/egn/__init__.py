"""Euchre Game Notation, and the match notation that holds several of its games."""
