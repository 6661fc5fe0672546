"""Perfect play with open hands in any form: the makers for tricks, and everybody else against them.

A plain search, card by card. The four-handed game has a far quicker one in minimax.py.
"""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import (
    BEATING,
    HIGHER,
    LOW,
    NO_CARD,
    NO_TRUMP,
    SAME_SUIT,
    SUIT_LETTERS,
)
from euchre.engine.core.from_rules import card_set
from euchre.engine.core.jit import compiled
from euchre.rules import Card, Deal, Phase


def makers_best_tricks(deal: Deal) -> int:
    """The tricks that the makers end with, in a deal that is in play or has been played out."""
    if deal.maker is None or not (deal.phase is Phase.PLAY or deal.tricks):
        raise ValueError("card play has not begun in this deal")
    won = deal.tricks_won[deal.maker.team]
    if deal.turn is None:
        return won
    # The active seats, clockwise from the leader.
    leader, trick = deal.trick.seats[0] if deal.trick else deal.turn, deal.trick
    seats = [seat for seat in (leader, *leader.clockwise[:-1]) if seat not in deal.sitting_out]
    hands = np.array([card_set(deal.hands[seat]) for seat in seats], np.int64)
    makers = sum((seat.team is deal.maker.team) << place for place, seat in enumerate(seats))
    trump = SUIT_LETTERS.index(deal.trump) if deal.trump else LOW if deal.low else NO_TRUMP
    lead = best = NO_CARD
    winner = 0
    if trick.winner is not None and trick.winning_card is not None:
        lead, best, winner = (
            trick.cards[0].index,
            trick.winning_card.index,
            seats.index(trick.winner),
        )
    left, played = len(deal.hands[deal.turn]), len(trick.cards)
    return won + sum(
        _can_take(hands, makers, trump, 0, played, lead, best, winner, needed, left)
        for needed in range(1, left + 1)
    )


def side_tricks_by_card(deal: Deal) -> dict[Card, int]:
    """For each legal card, the tricks that the seat to move and its allies end with."""
    if deal.phase is not Phase.PLAY or deal.turn is None or deal.maker is None:
        raise ValueError("this deal is not in play")
    is_making, found = deal.turn.team is deal.maker.team, {}
    for action in deal.legal_actions:
        tricks = makers_best_tricks(deal.after(action))
        found[action.cards[0]] = tricks if is_making else deal.rules.hand_size - tricks
    return found


@compiled
def _can_take(
    hands: NDArray[np.int64],
    makers: int,
    trump: int,
    leader: int,
    played: int,
    lead: int,
    best: int,
    winner: int,
    needed: int,
    left: int,
) -> bool:
    """Whether the makers take so many of the tricks left, of which `played` cards are down."""
    if played == len(hands):
        leader, played, needed, left = winner, 0, needed - (makers >> winner & 1), left - 1
    if needed <= 0 or needed > left:
        return needed <= 0
    seat = (leader + played) % len(hands)
    hand, is_making = hands[seat], makers >> seat & 1 == 1
    legal, winners, others = hand, hand, 0
    if played:
        legal, winners = hand & SAME_SUIT[trump, lead] or hand, BEATING[trump, best]
        others = 1 << best
    for each in hands:
        others |= each & ~hand
    while legal:
        # A card that wins the trick settles the question soonest, unless an ally has it already.
        wanted = legal & (~winners if played and makers >> winner & 1 == is_making else winners)
        card = lowest(wanted or legal)
        legal &= ~_equals(trump, card, legal, others)
        takes = winners >> card & 1
        hands[seat] = hand & ~(1 << card)
        succeeds = _can_take(
            hands,
            makers,
            trump,
            leader,
            played + 1,
            lead if played else card,
            card if takes else best,
            seat if takes else winner,
            needed,
            left,
        )
        hands[seat] = hand
        if succeeds == is_making:
            return is_making
    return not is_making


@compiled
def _equals(trump: int, card: int, own: int, others: int) -> int:
    """The cards of its suit that no other seat's card separates from it, itself among them."""
    equals, suit = 0, own & SAME_SUIT[trump, card]
    while suit:
        other = lowest(suit)
        equals |= (not others & (HIGHER[trump, other] ^ HIGHER[trump, card])) << other
        suit &= suit - 1
    return equals
