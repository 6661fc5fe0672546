"""Other layouts of the cards that would have led to the same bidding and play.

This is the Markov chain of the engine's beliefs, made for a teacher who knows the true layout. That
is already a fair sample, so the chain needs no time to settle. And what a seat would have done with
a hand is worked out once a deal, whichever position and whoever's view it is wanted for.
The upcard and the dealer's discard stay where they truly are, which keeps the hands to weigh few.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.beliefs.player_models import chance_of_all_observed, meet, observe
from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import CARDS
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import legal_actions
from euchre.engine.core.rng import Rng, below, uniform
from euchre.engine.core.state import BLIND_CALL, DISCARD, MAX_HISTORY, SEATS, STATE, States
from euchre.engine.core.style import MOST_STYLES, Styles
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace

_ELSEWHERE, _PLACES = SEATS, SEATS + 1  # where a card can be, after the hands
_MEMORY_BITS = 13
_MIXER = np.uint64(0x9E3779B97F4A7C15)

_CHAIN = np.dtype(
    [
        ("deal", np.int64),  # its number, so that nothing remembered need be cleared
        ("actions", np.int64, MAX_HISTORY),
        ("step", np.int64),  # of the position at hand
        ("places", np.int64, _PLACES),
        ("chances", np.float64, _PLACES),  # of all that each seat has done
        # The cards that may move, those of the seat to move last, and the place of each.
        ("loose", np.int64, CARDS),
        ("homes", np.int64, CARDS),
        ("loose_count", np.int64),
        ("unseen_count", np.int64),
    ],
    align=True,
)
_OF_HAND = np.dtype([("key", np.int64), ("chance", np.float64)])
_OF_ACTION = np.dtype([("key", np.int64), ("chances", np.float32, MOST_STYLES)], align=True)


class Layouts(NamedTuple):
    chain: Record
    turns: States  # the state before each action of the deal
    of_hands: NDArray[np.void]
    of_actions: NDArray[np.void]
    styles: Styles  # those of a partner, and of an opponent, which differ only in their shares
    weights: Weights
    work: Record
    trial: Record  # a second workspace, for one action's chances
    rng: Rng


def new_layouts(styles: Styles, weights: Weights, rng: Rng) -> Layouts:
    chain, turns = np.zeros(1, _CHAIN)[0], np.zeros(MAX_HISTORY + 1, STATE)
    of_hands, of_actions = (np.zeros(1 << _MEMORY_BITS, kind) for kind in (_OF_HAND, _OF_ACTION))
    work, trial = new_workspace(), new_workspace()
    return Layouts(chain, turns, of_hands, of_actions, styles, weights, work, trial, rng)


@compiled
def mixed(key: int, number: int) -> int:
    """A key for a sequence of numbers, from that of all but the last. Its top bits are the best."""
    product = np.uint64(key ^ number) * _MIXER
    return np.int64((product ^ product >> np.uint64(29)) * _MIXER)  # type: ignore[return-value]


@compiled
def slot_of(key: int, bits: int) -> int:
    return np.uint64(key) >> np.uint64(64 - bits)  # type: ignore[return-value]


@compiled
def start_at(layouts: Layouts, step: int) -> None:
    """Begin with the true layout. Take the steps in order: earlier turns get other hands."""
    chain, now = layouts.chain, layouts.turns[step]
    chain.step, chain.loose_count = step, 0
    rest = now.deck & ~(now.played | now.buried | now.discards[now.dealer])
    for seat in range(SEATS):
        # What a seat that sits out has shown is not worth weighing thousands of hands for.
        chain.places[seat] = 0 if now.absent >> seat & 1 else now.hands[seat]
        rest &= ~chain.places[seat]
    chain.places[_ELSEWHERE] = rest
    for is_own in range(2):
        chain.unseen_count = chain.loose_count
        for place in range(_PLACES):
            cards = chain.places[place] & ~(1 << now.upcard) if (place == now.turn) == is_own else 0
            while cards:
                chain.loose[chain.loose_count] = lowest(cards)
                chain.homes[chain.loose_count] = place
                chain.loose_count += 1
                cards &= cards - 1
    for place in range(_PLACES):
        chain.chances[place] = _recall(layouts, place)


@compiled
def shuffle(layouts: Layouts, moves: int, own_cards_too: bool) -> None:
    """Try so many swaps of two cards, and keep each by the Metropolis rule."""
    chain, now = layouts.chain, layouts.turns[layouts.chain.step]
    size = chain.loose_count if own_cards_too else chain.unseen_count
    for _ in range(moves):
        first, second = divmod(below(layouts.rng, 1 << 30), 1 << 15)
        first, second = first * size >> 15, second * size >> 15
        here, there = chain.homes[first], chain.homes[second]
        one, other = chain.loose[first], chain.loose[second]
        if here == there or _is_void(now, here, other) or _is_void(now, there, one):
            continue
        both = 1 << one | 1 << other
        chain.places[here] ^= both
        chain.places[there] ^= both
        chance, other_chance = _recall(layouts, here), _recall(layouts, there)
        before = chain.chances[here] * chain.chances[there]
        if chance * other_chance > before * uniform(layouts.rng):
            chain.chances[here], chain.chances[there] = chance, other_chance
            chain.loose[first], chain.loose[second] = other, one
        else:
            chain.places[here] ^= both
            chain.places[there] ^= both


@compiled
def lay_out(layouts: Layouts, into: States) -> None:
    """Put the position at hand, with the chain's layout, in the first of these states."""
    chain = layouts.chain
    into[0] = layouts.turns[chain.step]
    for seat in range(SEATS):
        into[0].hands[seat] = chain.places[seat]


@compiled
def _is_void(now: Record, place: int, card: int) -> bool:
    return bool(place < SEATS and now.voids[place] >> card & 1)


@compiled
def _recall(layouts: Layouts, place: int) -> float:
    chain = layouts.chain
    if place == _ELSEWHERE or not chain.places[place]:
        return 1.0
    key = mixed(
        (chain.deal * MAX_HISTORY + chain.step) * SEATS + place << CARDS, chain.places[place]
    )
    known = layouts.of_hands[slot_of(key, _MEMORY_BITS)]
    if known.key != key:
        known.key, known.chance = key, _likelihood(layouts, place)
    chance: float = known.chance
    return chance


@compiled
def _likelihood(layouts: Layouts, seat: int) -> float:
    """The chance of all of the seat's actions, as the seat to move judges it."""
    chain, now, work = layouts.chain, layouts.turns[layouts.chain.step], layouts.work
    meet(layouts.styles[(seat ^ now.turn) & 1], work)
    hand = chain.places[seat]
    for step in range(chain.step - 1, -1, -1):
        state, action = layouts.turns[step], chain.actions[step]
        if state.turn != seat or state.phase == BLIND_CALL:
            continue
        hand |= 1 << action if action < CARDS else 0
        state.hands[seat] = hand
        legal = legal_actions(state)
        if not legal >> action & 1:
            return 0.0
        if legal != 1 << action:
            known = _recall_action(layouts, step, legal)
            for style in range(MOST_STYLES):
                work.style_odds[style] *= known.chances[style]
        if state.phase == DISCARD:
            hand &= ~(1 << state.upcard)
    return chance_of_all_observed(work)


@compiled
def _recall_action(layouts: Layouts, step: int, legal: int) -> Record:
    """The chance of a step's action, by style."""
    state, trial = layouts.turns[step], layouts.trial
    key = mixed(layouts.chain.deal * MAX_HISTORY + step << CARDS, state.hands[state.turn])
    known = layouts.of_actions[slot_of(key, _MEMORY_BITS)]
    if known.key != key:
        known.key = key
        for style in range(MOST_STYLES):
            trial.style_odds[style] = 1.0
        observe(
            state, legal, layouts.chain.actions[step], layouts.styles[1], layouts.weights, trial
        )
        for style in range(MOST_STYLES):
            known.chances[style] = trial.style_odds[style]
    return known
