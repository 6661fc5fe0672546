"""Shuffles: secure, or repeatable from a seed on any machine and in any language."""

import hashlib
import secrets

from euchre.rules.cards import Card
from euchre.rules.ruleset import BASE_RULES, Rules
from euchre.rules.seats import Seat


def shuffle(rules: Rules = BASE_RULES, seed: int | str | None = None) -> tuple[Card, ...]:
    """The deck in a random order: a hand for each seat from seat 0, then the kitty.

    Cards are sorted by the SHA-256 of `SEED:CARD` in UTF-8, such as `7:Jh`. Without a seed, a
    fresh one comes from the system's secure source.
    """
    key = secrets.token_hex(32) if seed is None else seed
    return tuple(sorted(rules.deck, key=lambda card: _digest(key, card)))


def draw_dealer(seed: int | None, rules: Rules = BASE_RULES) -> Seat:
    seats = rules.seats
    if seed is None:
        return secrets.choice(seats)
    return seats[int.from_bytes(_digest(seed, "dealer"), "little") % len(seats)]


def _digest(seed: int | str, subject: object) -> bytes:
    return hashlib.sha256(f"{seed}:{subject}".encode()).digest()
