"""The scenes of the strategy lessons. A test holds every action that they teach to the coach."""

from euchre.web.tutorial.strategy.bidding import BIDDING
from euchre.web.tutorial.strategy.play import PLAY

SCENES = BIDDING | PLAY
"""By the id of a lesson in tables/practice/course.py."""
