"""Sentences and figures as HTML shows them."""

import re
from functools import partial
from itertools import accumulate
from typing import Any

from markupsafe import Markup

from euchre.coach.decision.advice import Ending, Option
from euchre.coach.wording import score_line
from euchre.language import Translator
from euchre.language.numbers import Percent, Points
from euchre.rules import Suit

_CARD = re.compile("((?:10|[789A-Z])[♣♦♥♠])")
_SUITS = {suit.symbol: suit.value for suit in Suit}
_RAREST_SHOWN = 0.005


def helpers(t: Translator) -> dict[str, Any]:
    """What the templates of the coach may use."""

    def say(value: Any) -> Markup:
        return _with_cards(value.describe(t) if hasattr(value, "describe") else value)

    def percent(value: float, digits: int = 1, signed: bool = False) -> str:
        return _with_minus(Percent(value, digits, signed).describe(t))

    def points(value: float, signed: bool = True, digits: int = 2) -> str:
        return _with_minus(Points(value, digits, signed).describe(t))

    def amount(value: float, by_points: bool, signed: bool = False) -> str:
        return points(value, signed) if by_points else percent(value, 1, signed)

    return {
        "t": t,
        "say": say,
        "score_line": partial(score_line, dash="–"),
        "percent": percent,
        "points": points,
        "amount": amount,
        "endings_of": _endings_of,
    }


def _with_minus(number: str) -> str:
    return number.replace("-", "−")


def _with_cards(text: str) -> Markup:
    """Text in which each card looks like a little card, as `withCards` does it in the browser."""
    # U+FE0E keeps a phone from drawing the suit as an emoji.
    little_card = Markup('<b class="inline-card suit-{}">{}\ufe0e</b>')
    return Markup("").join(
        little_card.format(_SUITS[part[-1]], part) if index % 2 else part
        for index, part in enumerate(_CARD.split(text))
    )


def _endings_of(option: Option) -> list[tuple[Ending, float, float]]:
    """Each ending that would not round to nothing, its chance, and where on a bar it starts."""
    chances = [option.chance_of(ending) for ending in Ending]
    starts = accumulate(chances, initial=0.0)
    endings = zip(Ending, chances, starts, strict=False)
    return [each for each in endings if each[1] >= _RAREST_SHOWN]
