"""The table of forms: the games for two, three, four and six, and Bid Euchre.

Each states only how it differs from the four-handed game.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from euchre.language import ENGLISH, N_, Translator
from euchre.rules import scoring
from euchre.rules.cards import HAND_SIZE
from euchre.rules.errors import InvalidRulesError, quoted
from euchre.rules.options import ALL_OPTIONS, OPTIONS, Option
from euchre.rules.seats import SEATS, Seat, SeatAtSix, SeatAtThree, SeatAtTwo, Team, seats_of

if TYPE_CHECKING:
    from euchre.rules.ruleset import Rules

FOUR_HANDED = "four"


@dataclass(frozen=True, eq=False, repr=False)
class Form:
    """A form of the game. `Rules(form=name)` gives its rules."""

    name: str
    _title: str
    _explanation: str
    options: Mapping[str, Option]
    """The house rules that apply, with this form's defaults and choices."""
    seats: tuple[Seat, ...] = SEATS
    hand_size: int = HAND_SIZE
    has_upcard: bool = True
    """Whether trump is made over an upcard. If not, every card is dealt and there is an auction."""
    points: Callable[[Rules, scoring.MakersTricks], tuple[int, int]] = scoring.by_the_call
    winner: Callable[[Sequence[int], int, int | None], int | None] = scoring.highest_total

    @cached_property
    def teams(self) -> tuple[Team, ...]:
        return tuple(dict.fromkeys(seat.team for seat in self.seats))

    @cached_property
    def has_loners(self) -> bool:
        """Whether a maker has a partner to play without."""
        return bool(self.seats[0].partners)

    def title(self, translator: Translator = ENGLISH) -> str:
        return translator(self._title)

    def explanation(self, translator: Translator = ENGLISH) -> str:
        return translator(self._explanation)

    describe = title

    def __reduce__(self) -> tuple[object, ...]:
        return form_named, (self.name,)

    def __repr__(self) -> str:
        return f"FORMS[{self.name!r}]"


def _options(*names: str, **differences: Mapping[str, Any]) -> Mapping[str, Option]:
    return MappingProxyType(
        {
            name: replace(option, **differences[name]) if name in differences else option
            for name, option in ALL_OPTIONS.items()
            if name in names or name in differences
        }
    )


_AT_EVERY_TABLE = ("stick_the_dealer", "target_score", "num_deals")
_WITH_AN_UPCARD = (
    *_AT_EVERY_TABLE,
    *("deck_size", "joker", "joker_up", "no_trump", "super_euchre", "maker_leads"),
    *("must_hold_trump", "dealer_needs_trump", "dealer_may_discard_upcard"),
    *("farmers_hand", "ace_no_face", "three_nines", "no_ace_no_face_no_trump"),
)

_FORMS = (
    Form(
        FOUR_HANDED,
        N_("Four-handed"),
        N_("The usual game: two teams of two."),
        OPTIONS,
    ),
    Form(
        "two",
        N_("Two-handed"),
        N_("One against one. Nobody goes alone, and most of the deck stays out of play."),
        _options(*_WITH_AN_UPCARD),
        seats=seats_of(SeatAtTwo),
    ),
    Form(
        "three",
        N_("Three-handed"),
        N_("Cutthroat: each keeps a score, and the maker plays against the other two."),
        _options(*_WITH_AN_UPCARD, "march_score"),
        seats=seats_of(SeatAtThree),
        winner=scoring.highest_then_clockwise,
    ),
    Form(
        "six",
        N_("Six-handed"),
        N_("Two teams of three, seated alternately, with 32 cards. A lone march scores 5."),
        _options(
            *_WITH_AN_UPCARD,
            *("no_alone", "loner_lead", "loner_euchred_score"),
            deck_size={"default": 32, "choices": (32,)},
            lone_march_score={"default": 5},
        ),
        seats=seats_of(SeatAtSix),
    ),
    Form(
        "bid",
        N_("Bid Euchre"),
        N_("Pepper: six cards each, an auction for the right to name trump, and a point a trick."),
        _options(
            *_AT_EVERY_TABLE,
            *("min_bid", "low_no_trump", "partners_best", "no_alone"),
            stick_the_dealer={"_explanation": N_("After three passes the dealer must bid.")},
            target_score={"default": 32, "choices": (21, 32, 42, 52)},
            no_trump={
                "default": True,
                "_explanation": N_(
                    "The top bidder may call no trump: no bowers, and aces are high."
                ),
            },
        ),
        hand_size=6,
        has_upcard=False,
        points=scoring.by_the_trick,
        winner=scoring.makers_first,
    ),
)

FORMS: Mapping[str, Form] = MappingProxyType({form.name: form for form in _FORMS})


def form_named(name: object) -> Form:
    form = FORMS.get(name.strip().lower()) if isinstance(name, str) else None
    if form is None:
        raise InvalidRulesError(
            "unknown_form",
            N_("There is no form of the game called {name}: choose from {names}."),
            name=quoted(name),
            names=tuple(FORMS),
        )
    return form
