"""The hands of a chart: each holding in trumps, beside each kind of side cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from euchre.coach.explorer.spot import Spot
from euchre.coach.wording import Phrase, say
from euchre.language import N_
from euchre.rules import Card, Rank, Suit, sort_hand

Trumps = tuple[Card, ...]
"""The highest first."""

# By the number of trumps: how many cards each side suit has. The first two suits are those of the
# other colour, and the last is next, where a void is another matter.
_SHAPES = {
    0: [(2, 2, 1)],
    1: [(2, 1, 1)],
    2: [(1, 1, 1), (2, 0, 1), (2, 1, 0), (3, 0, 0)],
    3: [(1, 0, 1), (1, 1, 0), (2, 0, 0)],
    4: [(1, 0, 0)],
    5: [(0, 0, 0)],
}
_LOW_RANKS = (Rank.NINE, Rank.TEN, Rank.QUEEN)
_ACES = (N_("no ace"), N_("one ace"), N_("two aces"), N_("three aces"))


@dataclass(frozen=True, slots=True)
class SideCards:
    """The cards that are not trumps: aces, and the lowest others."""

    cards: tuple[Card, ...]
    aces: int
    voids: tuple[Suit, ...]

    @property
    def name(self) -> Phrase:
        aces = say(_ACES[self.aces])
        if not self.cards:
            return say(N_("no side cards"))
        if len(self.cards) == 1:
            return aces
        if len(self.voids) == 1:
            return say(N_("{aces}, void in {suit}"), aces=aces, suit=self.voids[0])
        return say(N_("{aces}, two voids") if self.voids else N_("{aces}, no void"), aces=aces)


def side_cards(spot: Spot, trumps: int) -> list[SideCards]:
    """Each kind that goes with this many trumps, the fewest aces first."""
    return [
        _dealt(spot, shape, aces)
        for aces in range(len(_ACES))
        for shape in _SHAPES[trumps]
        if aces <= len(shape) - shape.count(0)
    ]


def holdings(spot: Spot, trumps: int) -> list[Trumps]:
    """Each way to hold this many trumps, the strongest first. Eights and sevens count as nines."""
    free = (card for card in spot.rules.deck if card is not spot.upcard and card.rank >= Rank.NINE)
    suit = sort_hand((card for card in free if card.is_trump(spot.trump)), spot.trump)
    return list(combinations(suit, trumps))


def is_as_strong(one: Trumps, other: Trumps, trump: Suit) -> bool:
    """Whether the first matches or beats the second, card for card."""
    return all(a.strength(trump) >= b.strength(trump) for a, b in zip(one, other, strict=True))


def _dealt(spot: Spot, shape: Sequence[int], aces: int) -> SideCards:
    # In a cross call the suit that was turned down comes second, so the first void falls there.
    across = [suit for suit in Suit if suit.is_red != spot.trump.is_red]
    suits = [*sorted(across, key=lambda suit: suit is spot.upcard.suit), spot.trump.same_colour]
    held = {suit: length for suit, length in zip(suits, shape, strict=True) if length}
    cards: list[Card] = []
    for index, (suit, length) in enumerate(held.items()):
        # The king is as good as the ace that was turned down.
        top = _free(spot, suit, (Rank.ACE, Rank.KING))[: index < aces]
        cards += [*top, *reversed(_free(spot, suit, _LOW_RANKS)[: length - len(top)])]
    return SideCards(tuple(cards), aces, tuple(suit for suit in suits if suit not in held))


def _free(spot: Spot, suit: Suit, ranks: Sequence[Rank]) -> list[Card]:
    return [card for rank in ranks if (card := Card.of(rank, suit)) is not spot.upcard]
