"""How many tricks a hand is likely to take, in hundredths of a trick.

Many hands land right on a limit, where a sum of floats would fall to either side by the order of
the cards and the version of Python.
"""

from collections.abc import Collection

from euchre.rules import JOKER, Card, Rank, Suit, View

_JOKER, _RIGHT_BOWER, _LEFT_BOWER, _LOW_TRUMP = 110, 100, 80, 50
_HIGH_TRUMPS = {Rank.ACE: 70, Rank.KING: 60, Rank.QUEEN: 55}
_SIDE_CARDS = {Rank.ACE: 50, Rank.KING: 10}
_VOID = 15
_SURE_AT_NO_TRUMP = 80


def card_tricks(card: Card, trump: Suit | None) -> int:
    if card is JOKER:
        return _JOKER
    if card.is_right_bower(trump):
        return _RIGHT_BOWER
    if card.is_left_bower(trump):
        return _LEFT_BOWER
    if card.is_trump(trump):
        return _HIGH_TRUMPS.get(card.rank, _LOW_TRUMP)
    return _SIDE_CARDS.get(card.rank, 0)


def hand_tricks(hand: Collection[Card], trump: Suit | None) -> int:
    if trump is None:
        return sum(
            _SURE_AT_NO_TRUMP if _tops_its_suit(card, hand) else card_tricks(card, None)
            for card in hand
        )
    trumps = sum(card.is_trump(trump) for card in hand)
    voids = len(set(Suit) - {trump, *(card.suit_under(trump) for card in hand)})
    # A void is a chance to trump, for a hand that can spare one.
    return sum(card_tricks(card, trump) for card in hand) + (_VOID * voids if trumps > 1 else 0)


def low_tricks(hand: Collection[Card]) -> int:
    """The count at low no trump, where a nine is as good as an ace."""
    mirrored = [
        Card.of(Rank(Rank.ACE + Rank.NINE - card.rank), card.suit) for card in hand if card.suit
    ]
    return hand_tricks(mirrored, None)


def strength(card: Card, view: View) -> int:
    """Orders the cards from worst to best under the call that was made."""
    return -card.rank if view.low else card.strength(view.trump)


def without(hand: Collection[Card], cards: Collection[Card]) -> list[Card]:
    return [card for card in hand if card not in cards]


def _tops_its_suit(card: Card, hand: Collection[Card]) -> bool:
    """Whether the hand also has every card above this one, as in ace, king, queen."""
    above = sum(other.suit is card.suit and other.rank > card.rank for other in hand)
    return card is not JOKER and above == Rank.ACE - card.rank
