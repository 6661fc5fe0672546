"""Deals that fit what a seat knows, each as often as the bidding and the play make it likely.

A Markov chain moves the unseen cards about, two or three at a time, and keeps a move with the
Metropolis rule. Unlike dealing afresh until a deal fits, it costs the same however few deals do.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.beliefs.likelihood import (
    GUESS,
    IMPOSSIBLE,
    MAKER_DISCARD,
    fingerprint,
    likelihood,
    own_discards,
)
from euchre.engine.core.bits import count
from euchre.engine.core.cards import CARDS, NO_CARD
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import draw
from euchre.engine.core.rng import Rng, below, new_rng, uniform
from euchre.engine.core.state import MOST_SEATS, States
from euchre.engine.core.style import MOST_STYLES, NO_STYLE, Styles
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.language import N_
from euchre.rules import ImpossiblePositionError

_MOVES_TO_SETTLE = 600
# By tricks played. With fewer cards left a move is refused more often, and also costs less.
_MOVES_A_SAMPLE = np.array([28, 48, 64, 48, 48, 48])
_MOST_MOVES_TO_FIT = 1_000_000
_MEMORY_BITS = 15

_CHAIN = np.dtype(
    [
        ("loose_count", np.int64),
        ("loose", np.int64, CARDS),  # the cards that may move
        ("homes", np.int64, CARDS),  # the place of each position in `loose`
        ("gift_is_loose", np.bool_),
        ("faults", np.int64),  # how far the current guess is from fitting at all
        ("chance", np.float64),
        # Likelihoods found so far: the chain comes back to the same hands again and again.
        ("keys", np.int64, 1 << _MEMORY_BITS),
        ("chances", np.float64, 1 << _MEMORY_BITS),
        ("style_chances", np.float32, (1 << _MEMORY_BITS, MOST_STYLES)),  # given that hand
    ],
    align=True,
)


class Evidence(NamedTuple):
    """What a seat knows, in the engine's terms."""

    story: Record
    turns: States  # the public state before each action of the story, and after the last
    known: list[int]  # the cards known to be in each place
    loose: list[int]  # all other cards that have not been played or buried
    homes: list[int]  # a place for each of those
    gift: int
    gift_is_loose: bool
    styles: Styles  # those that each seat may have


class Samples(NamedTuple):
    states: States  # the position with every hand filled in
    styles: NDArray[np.int8]  # by sample and seat: an index into the evidence's, or NO_STYLE


class _Walk(NamedTuple):
    """All that a move of the chain reads and changes."""

    story: Record
    turns: States
    chain: Record
    guesses: NDArray[np.void]  # the current one, and the one on trial
    styles: Styles
    weights: Weights
    work: Record
    rng: Rng


class Beliefs:
    def __init__(self, evidence: Evidence, weights: Weights, seed: int) -> None:
        chain = np.zeros(1, _CHAIN)[0]
        size = chain["loose_count"] = len(evidence.loose)
        chain["loose"][:size], chain["homes"][:size] = evidence.loose, evidence.homes
        chain["gift_is_loose"] = evidence.gift_is_loose
        guesses = np.zeros(2, GUESS)
        guesses["places"], guesses["gift"] = evidence.known, evidence.gift
        story, turns, styles = evidence.story, evidence.turns, evidence.styles
        work, rng, self._style_rng = new_workspace(), new_rng(seed), new_rng(~seed)
        self._walk = _Walk(story, turns, chain, guesses, styles, weights, work, rng)
        if not _settle(self._walk):
            raise ImpossiblePositionError(
                "no_deal_fits", N_("No way of dealing the unseen cards fits this bidding and play.")
            )

    def sample(self, size: int) -> Samples:
        """Hands, and styles that would have played them so. Neighbours are somewhat alike."""
        states = np.empty(size, self._walk.turns.dtype)
        styles = np.full((size, MOST_SEATS), NO_STYLE, np.int8)
        _sample(self._walk, states, styles, self._style_rng)
        return Samples(states, styles)


@compiled
def _settle(walk: _Walk) -> bool:
    """Start from a shuffle, find a guess that fits, and walk on until the start is forgotten."""
    chain, guess = walk.chain, walk.guesses[0]
    for position in range(chain.loose_count):
        other = position + below(walk.rng, chain.loose_count - position)
        chain.loose[position], chain.loose[other] = chain.loose[other], chain.loose[position]
        guess.places[chain.homes[position]] |= 1 << chain.loose[position]
    if chain.gift_is_loose:
        guess.gift = _any_gift(walk.turns[walk.story.length], guess, walk.rng)
    chain.faults = CARDS
    settled = 0
    for _ in range(_MOST_MOVES_TO_FIT):
        _move(walk)
        settled += chain.faults == 0
        if settled == _MOVES_TO_SETTLE:
            return True
    return False


@compiled
def _sample(walk: _Walk, states: States, styles: NDArray[np.int8], style_rng: Rng) -> None:
    now, guess = walk.turns[walk.story.length], walk.guesses[0]
    for index in range(len(states)):
        for _ in range(_MOVES_A_SAMPLE[now.tricks[0] + now.tricks[1]]):
            _move(walk)
        states[index] = now
        state = states[index]
        for seat in range(len(now.hands)):
            state.hands[seat] = guess.places[seat]
            state.discards[seat] = own_discards(state, guess, seat)
            slot, left = _recall(walk, guess, seat), uniform(style_rng)
            for style in range(MOST_STYLES):
                if left > 0 and walk.chain.style_chances[slot, style]:
                    styles[index, seat] = style
                    left -= walk.chain.style_chances[slot, style]


@compiled
def _any_gift(now: Record, guess: Record, rng: Rng) -> int:
    cards = guess.places[now.maker] | guess.places[MAKER_DISCARD] | now.plays[now.maker]
    return draw(cards, rng)


@compiled
def _move(walk: _Walk) -> None:
    chain, guesses, rng = walk.chain, walk.guesses, walk.rng
    guesses[1] = guesses[0]
    trial, now, size = guesses[1], walk.turns[walk.story.length], chain.loose_count
    first, second, third = below(rng, size), below(rng, size), below(rng, size)
    if below(rng, 4):
        third = second  # mostly one swap; two at once get past voids that block each alone
    _swap(chain, trial, first, second)
    _swap(chain, trial, second, third)
    if chain.gift_is_loose and below(rng, 4) == 0:
        trial.gift = _any_gift(now, trial, rng)

    faults, chance = 0, 1.0
    for seat in range(len(now.hands)):
        faults += count(trial.places[seat] & now.voids[seat])
    if faults:
        faults += len(now.hands)
    else:
        for seat in range(len(now.hands)):
            factor = chain.chances[_recall(walk, trial, seat)]
            faults += factor == IMPOSSIBLE
            chance *= factor

    if chain.faults:  # still searching, and a step back now and then gets out of dead ends
        accepted = faults <= chain.faults or below(rng, 16) == 0
    else:
        accepted = faults == 0 and chance > chain.chance * uniform(rng)
    if accepted:
        guesses[0] = guesses[1]
        chain.faults, chain.chance = faults, chance
    else:
        _swap(chain, trial, second, third)
        _swap(chain, trial, first, second)


@compiled
def _swap(chain: Record, guess: Record, first: int, second: int) -> None:
    one, other = chain.loose[first], chain.loose[second]
    both = 1 << one ^ 1 << other
    guess.places[chain.homes[first]] ^= both
    guess.places[chain.homes[second]] ^= both
    chain.loose[first], chain.loose[second] = other, one
    if chain.gift_is_loose and guess.gift != NO_CARD and both >> guess.gift & 1:
        guess.gift ^= one ^ other  # the gift stays among the maker's cards


@compiled
def _recall(walk: _Walk, guess: Record, seat: int) -> int:
    """The slot of the chain's memory that has the seat's likelihood, found now if need be."""
    story, turns, chain, work = walk.story, walk.turns, walk.chain, walk.work
    key = fingerprint(turns[story.length], guess, seat)
    slot = np.uint64(key) * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - _MEMORY_BITS)
    if chain.keys[slot] != key:
        chance = likelihood(story, turns, guess, seat, walk.styles[seat], walk.weights, work)
        chain.keys[slot], chain.chances[slot] = key, chance
        for style in range(MOST_STYLES):
            chain.style_chances[slot, style] = work.style_odds[style] / chance
    return np.int64(slot)  # type: ignore[return-value]
