"""What a seat thinks of the three others, and the words in which a user can describe them."""

from __future__ import annotations

import functools
from dataclasses import replace
from typing import NamedTuple

from euchre.engine.styles.impression import Impression, people
from euchre.language import N_, EuchreError

TEMPERS = ("timid", "typical", "bold")
TYPICAL = TEMPERS[1]

# In points: what a bold player adds to a typical one's leanings, and a timid one takes off.
BOLDNESS = {"first_round": 0.3, "second_round": 0.3, "loners": 0.3}

# That a player of whom nothing is known is one of these bots, and that it is another program.
_PARTNERS, _OPPONENTS = (0.3, 0.0), (0.02, 0.08)
_PARTNERS_OF_BOTS = 0.8, 0.0  # one program mostly plays both seats of a team
SURELY_A_BOT = 0.98  # never certain, so that any action can be explained


class Tablemates(NamedTuple):
    left: Impression
    partner: Impression
    right: Impression

    @classmethod
    def described(cls, partner: str = TYPICAL, opponents: str = TYPICAL) -> Tablemates:
        """Each word is one of `TEMPERS`. `typical` is the same as knowing nothing."""
        opponent = _described(check_temper(opponents), *_OPPONENTS)
        return cls(opponent, _described(check_temper(partner), *_PARTNERS), opponent)

    @classmethod
    def of_a_bot(cls, partner: str = TYPICAL, opponents: str = TYPICAL) -> Tablemates:
        """As `described`, but a typical partner is probably a bot too."""
        own = _described(check_temper(partner), *_PARTNERS_OF_BOTS)
        return cls.described(partner, opponents)._replace(partner=own)


def check_temper(word: str) -> str:
    """The entry of `TEMPERS` that `word` means, or a `ValueError` that lists them."""
    temper = word.strip().lower()
    if temper not in TEMPERS:
        raise EuchreError(
            "unknown_style",
            N_("There is no style {name}: choose from {names}."),
            name=repr(word),
            names=TEMPERS,
        )
    return temper


@functools.cache
def _described(temper: str, bot_chance: float, program_chance: float) -> Impression:
    if temper == TYPICAL:
        return replace(people(), bot_chance=bot_chance, program_chance=program_chance)
    sign = TEMPERS.index(temper) - 1
    return people().shifted({trait: sign * size for trait, size in BOLDNESS.items()})


@functools.cache
def our_bot() -> Impression:
    """The impression of a seat that `strong` or `expert` is known to play."""
    return replace(people(), bot_chance=SURELY_A_BOT)
