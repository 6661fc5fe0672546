"""Cards and suits as coloured text."""

import re
from collections.abc import Iterable

from rich.text import Text

from euchre.cli.display.streams import shows_unicode
from euchre.language import Translator
from euchre.rules import Card, Suit, describe_trump

# Cards bring their own white face, so that black suits are black on a dark terminal too.
_FACE = "bold not dim {} on color(231)"
_RED, _BLACK, _JOKER = "color(160)", "color(16)", "color(91)"
_CARD_SYMBOL = re.compile(r"\b(?:(?:10|[789JQKA])[♣♦♥♠]|Joker\b)")


def card_text(card: Card) -> Text:
    """A card in its colour: `J♥`, which a terminal without Unicode shows as `Jh`."""
    return Text.assemble((card.symbol, _face(card.suit)))


def cards_text(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(card_text, cards))


def suit_text(suit: Suit | None, t: Translator) -> Text:
    """A trump suit by symbol and name, such as `♥ hearts`; None is no trump."""
    name = describe_trump(suit, t)
    if suit is None or not shows_unicode():
        return Text(name)
    return Text.assemble((suit.symbol, _face(suit)), f" {name}")


def sentence_text(sentence: str, style: str = "") -> Text:
    """A sentence in which each card's symbol is coloured."""
    text = Text(sentence, style)
    text.highlight_regex(_CARD_SYMBOL, lambda symbol: _face(Card(symbol).suit))
    return text


def _face(suit: Suit | None) -> str:
    return _FACE.format(_JOKER if suit is None else _RED if suit.is_red else _BLACK)
