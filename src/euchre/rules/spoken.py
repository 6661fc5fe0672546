"""What people call a card, beside the word that `Card` reads."""

from collections.abc import Iterator

from euchre.language import Translator
from euchre.rules.cards import Card, Rank


def spoken_names(card: Card, t: Translator) -> Iterator[str]:
    yield card.name(t)
    if not card.suit:
        return
    letters = {
        Rank.JACK: t.pgettext("short for jack", "J"),
        Rank.QUEEN: t.pgettext("short for queen", "Q"),
        Rank.ACE: t.pgettext("short for ace", "A"),
    }
    index = card.symbol[:-1]
    for rank in (card.rank.describe(t), index, letters.get(card.rank, index)):
        yield t("{rank} of {suit}", rank=rank, suit=card.suit)
        yield f"{rank} {card.suit.describe(t)}"
