"""Parts of pages, which the browser fetches and puts in place. They can be drawn in any process."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from markupsafe import Markup

from euchre import coach
from euchre.language import N_, Translator
from euchre.rules import OutcomeKind, Suit, View, describe_trump
from euchre.web.presentation import templates

_CARD = re.compile("((?:10|[789A-Z])[♣♦♥♠])")
_SUITS = {suit.symbol: suit.value for suit in Suit}
_RAREST_SHOWN = 0.005
_ACCOUNTS = {
    OutcomeKind.MADE: N_("{name} made {trump}"),
    OutcomeKind.MARCH: N_("{name} took all five in {trump}"),
    OutcomeKind.EUCHRE: N_("{name} got euchred in {trump}"),
}


def fragment(name: str, t: Translator, **context: object) -> str:
    return templates(t).get_template(f"study/{name}.html").render(**helpers(t), **context)


def helpers(t: Translator) -> dict[str, Any]:
    """What the templates under study/ may use."""

    def say(value: Any) -> Markup:
        return _with_cards(value if isinstance(value, str) else value.describe(t))

    def percent(value: float, digits: int = 1, signed: bool = False) -> str:
        return _typeset(coach.Percent(value, digits, signed).describe(t))

    def points(value: float, signed: bool = True, digits: int = 2) -> str:
        return _typeset(coach.Points(value, digits, signed).describe(t))

    def amount(value: float, by_points: bool, signed: bool = False) -> str:
        return points(value, signed) if by_points else percent(value, 1, signed)

    return {
        "t": t,
        "translator": t,
        "account": partial(_account, t),
        "say": say,
        "percent": percent,
        "points": points,
        "amount": amount,
        "endings_of": _endings_of,
    }


def _account(t: Translator, end: View, names: Sequence[str]) -> str:
    """A deal in a few words."""
    if end.outcome is None:
        return t("The record stops before the deal is over.")
    if end.maker is None or end.outcome.kind not in _ACCOUNTS:
        return end.outcome.describe(t)
    trump = describe_trump(end.trump, t)
    words = t(_ACCOUNTS[end.outcome.kind], name=names[end.maker], trump=trump)
    return t("{account}, alone", account=words) if end.alone else words


def _typeset(number: str) -> str:
    return number.replace("-", "−")


def _with_cards(text: str) -> Markup:
    """Text in which each card looks like a little card, as `withCards` does it in the browser."""
    little_card = Markup('<b class="inline-card suit-{}">{}\ufe0e</b>')
    return Markup("").join(
        little_card.format(_SUITS[part[-1]], part) if index % 2 else part
        for index, part in enumerate(_CARD.split(text))
    )


def _endings_of(option: coach.Option) -> list[tuple[coach.Ending, float, float]]:
    """Each ending that would not round to nothing, its chance, and where on a bar it starts."""
    chances = [option.chance_of(ending) for ending in coach.Ending]
    starts = accumulate(chances, initial=0.0)
    endings = zip(coach.Ending, chances, starts, strict=False)
    return [each for each in endings if each[1] >= _RAREST_SHOWN]
