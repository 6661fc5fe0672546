"""A night of Euchre for many tables, with real cards or online."""
