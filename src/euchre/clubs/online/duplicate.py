"""A duplicate's deals: fixed when the night is opened, and sealed while any table plays them."""

import hashlib

from euchre import bots
from euchre.clubs.nights.state import Night
from euchre.clubs.organisers import derived
from euchre.rules import Deal, Game, Rules

_SEED_DIGITS = 24  # In hex: 96 bits, so that a seat's own cards cannot lead anybody to it.


def seed_of(night: Night, round_number: int) -> int:
    return int(derived(night.secret, f"deals {round_number}", _SEED_DIGITS), 16)


def commitment(night: Night, round_number: int) -> str:
    """Safe to show at once: it binds the server to the round's deals without giving them away."""
    return hashlib.sha256(str(seed_of(night, round_number)).encode()).hexdigest()


def start(night: Night, round_number: int, rules: Rules) -> Game:
    return Game.start(rules, seed=seed_of(night, round_number))


def is_sealed(night: Night, round_number: int) -> bool:
    """Whether some table has yet to finish the round's deals."""
    if not night.settings.is_duplicate:
        return False
    return round_number > night.started or bool(night.unsettled(round_number))


def play_par(played: str) -> str:
    """A deal again from its start, with `expert` in every seat."""
    expert, deal = bots.load("expert", seed=0), Deal.parse(played).truncated(0)
    while deal.turn is not None:
        deal = deal.after(expert.choose(deal.view(deal.turn)))
    return str(deal)
