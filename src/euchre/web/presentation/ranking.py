"""How the cards rank under each trump that the rules allow."""

from functools import lru_cache

from euchre.language import Translator
from euchre.rules import Card, Rules, Suit, describe_trump, sort_hand
from euchre.web.presentation.faces import Json, face, suit_code


@lru_cache(maxsize=256)
def rankings(rules: Rules, t: Translator) -> list[Json]:
    """For each call, the deck by suit: trumps first, and each suit from its best card down."""
    calls: list[tuple[Suit | None, bool]] = [(suit, False) for suit in Suit]
    calls += [(None, False)] * rules.no_trump + [(None, True)] * rules.low_no_trump
    return [_ranking(rules, trump, low, t) for trump, low in calls]


def _ranking(rules: Rules, trump: Suit | None, low: bool, t: Translator) -> Json:
    suits: dict[Suit | None, list[Card]] = {}
    for card in sort_hand(rules.deck, trump):
        suits.setdefault(card.suit_under(trump), []).append(card)
    return {
        "suit": suit_code(trump, low=low),
        "name": describe_trump(trump, t, low=low).capitalize(),
        "rows": [
            {
                "name": _heading(suit, trump, t),
                "cards": [face(card, trump, t) for card in (cards[::-1] if low else cards)],
            }
            for suit, cards in suits.items()
        ],
    }


def _heading(suit: Suit | None, trump: Suit | None, t: Translator) -> str:
    if suit is None:
        return t("The joker beats every suit")
    name = suit.describe(t).capitalize()
    return t("{suit}: trump, above all other cards", suit=name) if suit is trump else name
