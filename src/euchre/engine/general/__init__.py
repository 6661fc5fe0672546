"""Euchre for two, three and six, and Bid Euchre: compiled rules, stakes and network inputs.

The four-handed game has its own in `core` and `network`, where four seats are taken for granted
for speed. `dispatch` picks between the two, so all that lies above it serves both.
"""
