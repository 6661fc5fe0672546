"""How well one guess at the hidden cards explains what a seat has done."""

import numpy as np

from euchre.engine.beliefs.player_models import chance_of_all_observed, meet, observe
from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import NO_CARD
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import partner_of
from euchre.engine.core.state import (
    BLIND_CALL,
    DISCARD,
    EXCHANGE,
    GIVE,
    MOST_SEATS,
    PASS,
    States,
)
from euchre.engine.core.style import Styles
from euchre.engine.dispatch import legal_actions
from euchre.engine.network.layers import Weights

# Where a card can be, after the seats' hands.
DEALER_DISCARD, MAKER_DISCARD, KITTY, PLACES = range(MOST_SEATS, MOST_SEATS + 4)
IMPOSSIBLE = 0.0

# One guess: the cards in each place, and the card passed as partner's best.
GUESS = np.dtype([("places", np.int64, PLACES), ("gift", np.int64)], align=True)


@compiled
def likelihood(
    story: Record,
    turns: States,
    guess: Record,
    seat: int,
    styles: Styles,
    weights: Weights,
    work: Record,
) -> float:
    """The chance of all of the seat's actions, found by taking them back one by one.

    The workspace is left with the part of it that falls to each of the seat's styles.
    """
    hand, gift = guess.places[seat], 0 if guess.gift == NO_CARD else 1 << guess.gift
    discards = own_discards(turns[story.length], guess, seat)
    meet(styles, work)
    for step in range(story.length, -1, -1):
        state = turns[step]
        if state.turn != seat:
            continue
        if step < story.length:
            action = story.actions[step]
            if state.phase in (DISCARD, EXCHANGE):
                discard = guess.places[DEALER_DISCARD if state.phase == DISCARD else MAKER_DISCARD]
                action, discards = lowest(discard), discards & ~discard
            elif state.phase == GIVE:
                action = guess.gift
            if action < PASS:
                hand |= 1 << action
            state.hands[seat], state.discards[seat] = hand, discards
            legal = legal_actions(state)
            if not legal >> action & 1:
                return IMPOSSIBLE
            if seat != story.observer and state.phase != BLIND_CALL and legal != 1 << action:
                observe(state, legal, action, styles, weights, work)
        if state.phase in (DISCARD, EXCHANGE):
            received = 1 << state.upcard if state.phase == DISCARD else gift
            if not hand & received:
                return IMPOSSIBLE
            hand &= ~received
    return chance_of_all_observed(work)


@compiled
def own_discards(now: Record, guess: Record, seat: int) -> int:
    cards: int = guess.places[DEALER_DISCARD] if seat == now.dealer else 0
    return cards | guess.places[MAKER_DISCARD] if seat == now.maker else cards


@compiled
def fingerprint(now: Record, guess: Record, seat: int) -> int:
    """A number for all that a seat's likelihood depends on; never zero."""
    key: int = guess.places[seat] << 4 | 8 | seat
    if seat == now.dealer and guess.places[DEALER_DISCARD]:
        key |= lowest(guess.places[DEALER_DISCARD]) << 37
    if seat == now.maker and guess.places[MAKER_DISCARD]:
        key |= lowest(guess.places[MAKER_DISCARD]) << 43
    if guess.gift != NO_CARD and seat in (now.maker + 0, partner_of(now.maker)):
        key |= guess.gift << 49
    return key
