"""Cards as the table draws them."""

from functools import cache
from typing import Any, TypeAlias

from euchre.language import Translator
from euchre.rules import JOKER, Card, Suit

Json: TypeAlias = dict[str, Any]
"""An object of static/js/table/types.js. Many are cached and shared, so never change one."""


@cache
def face(card: Card, trump: Suit | None, t: Translator) -> Json:
    """A card with its spoken name. A trump carries its suit, and the left bower a mark."""
    name = card.name(t)
    if trump is None or not card.is_trump(trump):
        return {"id": str(card), "label": name}
    shown = {"id": str(card), "trump": trump.value}
    if card.is_left_bower(trump):
        label = t("{card}, left bower, trump", card=name)
        return shown | {"label": label, "mark": t.pgettext("on the left bower", "Left")}
    if card.is_right_bower(trump):
        return shown | {"label": t("{card}, right bower, trump", card=name)}
    if card is JOKER:
        return shown | {"label": t("{card}, best bower, trump", card=name)}
    return shown | {"label": t("{card}, trump", card=name)}


def suit_code(trump: Suit | None, *, low: bool = False) -> str:
    """The name of a called suit's icon, which for no trump is "n" or "low"."""
    return trump.value if trump else "low" if low else "n"
