"""Cards as numbers, sets of cards as bits, and what each trump does to their order.

A card is `8 * suit + rank`, with suits in the order `cdhs` and ranks `789TJQKA`; the joker is 32.
Each table is indexed by trump first: a suit, NO_TRUMP or LOW.
"""

import numpy as np

RANK_LETTERS, SUIT_LETTERS = "789TJQKA", "cdhs"
WORDS = (*(rank + suit for suit in SUIT_LETTERS for rank in RANK_LETTERS), "B")
NUMBERS = {word: number for number, word in enumerate(WORDS)}

CARDS = len(WORDS)
JOKER = NUMBERS["B"]
SPADES = SUIT_LETTERS.index("s")
NO_TRUMP = 4
LOW = 5  # no trump, and the lowest card wins
NO_CARD = -1
JACK = RANK_LETTERS.index("J")
PRINTED_SUIT = 0xFF  # the clubs; shift by 8 a suit for the others
ACES = sum(1 << NUMBERS["A" + suit] for suit in SUIT_LETTERS)
TRUMP_POWER = 8  # every trump's power is at least this, and every other card's is less


def deck_of(size: int, joker: bool) -> int:
    """The cards of a deck of 24, 28 or 32."""
    ranks = PRINTED_SUIT & PRINTED_SUIT << (32 - size) // 4
    return sum(ranks << 8 * suit for suit in range(4)) | joker << JOKER


def same_colour(suit: int) -> int:
    return 3 - suit


def _suit_and_power(card: int, trump: int) -> tuple[int, int]:
    suit, rank = divmod(card, 8)
    if card == JOKER:
        return trump, TRUMP_POWER + 10
    if rank == JACK and trump in (suit, same_colour(suit)):
        return trump, TRUMP_POWER + (9 if suit == trump else 8)
    if trump == LOW:
        return suit, TRUMP_POWER - 1 - rank
    return suit, rank + (TRUMP_POWER if suit == trump else 0)


_FACTS = np.array([[_suit_and_power(card, trump) for card in range(CARDS)] for trump in range(6)])
_SUIT = _FACTS[:, :, 0]
_BIT = np.int64(1) << np.arange(CARDS, dtype=np.int64)

POWER = np.ascontiguousarray(_FACTS[:, :, 1])

_same_suit = _SUIT[:, :, None] == _SUIT[:, None, :]
_stronger = POWER[:, None, :] > POWER[:, :, None]
_is_trump = POWER[:, None, :] >= TRUMP_POWER

# Sets of cards, by trump and card.
SAME_SUIT = (_same_suit * _BIT).sum(2)
HIGHER = ((_same_suit & _stronger) * _BIT).sum(2)
BEATING = (((_same_suit | _is_trump) & _stronger) * _BIT).sum(2)
