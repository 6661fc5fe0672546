"""Endgame positions whose choices are valued by search, for the network to be corrected by.

Each late position of a deal is searched with several of the hands that the seat might have held.
Those searches share nearly all of their work: the same seat meets the same cards again and again.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import NO_TRUMP
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import (
    apply,
    claim,
    deal_cards,
    is_decided,
    legal_actions,
    makers_result,
)
from euchre.engine.core.rng import Rng, below, uniform
from euchre.engine.core.state import GIVE, MAX_HISTORY, MAX_LEGAL, NOBODY, STATE, States
from euchre.engine.core.style import Styles
from euchre.engine.network.card_features import CARD_STEPS
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import TRUMP_PLAY
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.leanings import seat_style
from euchre.engine.policy.player import choose, describe, weigh_described
from euchre.lab.training.examples import EXAMPLE, Examples
from euchre.lab.training.layouts import (
    Layouts,
    lay_out,
    mixed,
    new_layouts,
    shuffle,
    slot_of,
    start_at,
)
from euchre.lab.training.seating import people, seat_plainly, seat_players, unknown_styles

_TRICKS_BEFORE_ENDGAME = 2
_HANDS = np.array([48, 20])  # drawn at a position, in the third trick and in the fourth
_DEALS_A_THIRD_TRICK = 5  # a fourth trick costs far less to search, so every deal's is
_MOVES_A_HAND, _MOVES_A_SAMPLE = 40, 32
_BATCH, _MOST_SAMPLES = 4, 24
_SAMPLES_TO_KEEP = 16  # a shorter search is kept only in proportion
_WEIGHT = 3.0  # of a full search, beside one play-out
# Short searches are those that bore the network out. If they counted for as little as their
# samples, it would learn to leave good choices too.
_CREDIT_FOR_SAMPLES = 0.25
_MEMORY_BITS = 14

_TALLY = np.dtype(
    [
        ("samples", np.int64),
        ("values", np.float64, MAX_LEGAL),  # in the latest sample
        # Each choice's gain over the network's favourite.
        ("gains", np.float64, MAX_LEGAL),
        ("squares", np.float64, MAX_LEGAL),
        ("reached", np.float64, (MAX_LEGAL, CARD_STEPS)),
        ("hands", np.int64, _HANDS.max()),  # those searched at this position
    ],
    align=True,
)


class _Search(NamedTuple):
    layouts: Layouts
    people: Styles
    tally: Record
    opinion: Record  # the workspace with the network's opinion of the position
    work: Record  # for the play-outs
    states: States  # a layout, and a play-out of it
    choices: NDArray[np.int64]  # the key of a seat's view, with its action in the low byte


def corrections(settings: States, deals: int, weights: Weights, rng: Rng) -> Examples:
    """Play deals, each in one of the undealt `settings`, and search their endgames."""
    search = _Search(
        new_layouts(unknown_styles(), weights, rng),
        people(),
        np.zeros(1, _TALLY)[0],
        new_workspace(),
        new_workspace(),
        np.zeros(2, STATE),
        np.zeros(1 << _MEMORY_BITS, np.int64),
    )
    examples = np.zeros(deals * 4 * _HANDS.sum(), EXAMPLE)
    return examples[: _search_deals(settings, deals, search, examples)]


@compiled
def _search_deals(settings: States, deals: int, search: _Search, examples: Examples) -> int:
    layouts, used = search.layouts, 0
    for _ in range(deals):
        first = int(below(layouts.rng, _DEALS_A_THIRD_TRICK) > 0)
        for step in range(_play_deal(settings, search)):
            now = layouts.turns[step]
            trick = now.tricks[0] + now.tricks[1] - _TRICKS_BEFORE_ENDGAME
            if first <= trick < len(_HANDS):
                start_at(layouts, step)
                used += _search_hands(search, _HANDS[trick], examples[used:])
    return used


@compiled
def _play_deal(settings: States, search: _Search) -> int:
    """Returns its number of actions, or 0 if it is not one to search."""
    chain, turns, rng = search.layouts.chain, search.layouts.turns, search.layouts.rng
    turns[0], steps = settings[below(rng, len(settings))], 0
    deal_cards(turns[0], rng)
    seat_players(turns[0], below(rng, 2), search.people, search.work, rng)
    chain.deal += 1
    while not is_decided(turns[steps]):
        if turns[steps].trump == NO_TRUMP or turns[steps].phase == GIVE:
            return 0
        chain.actions[steps] = choose(turns[steps], search.layouts.weights, search.work)
        turns[steps + 1] = turns[steps]
        apply(turns[steps + 1], chain.actions[steps])
        steps += 1
    return steps


@compiled
def _search_hands(search: _Search, hands: int, examples: Examples) -> int:
    layouts, tally, state, used = search.layouts, search.tally, search.states[0], 0
    turn = layouts.turns[layouts.chain.step].turn
    for drawn in range(hands):
        shuffle(layouts, _MOVES_A_HAND * (drawn > 0), True)
        lay_out(layouts, search.states)
        tally.hands[drawn], is_new = state.hands[turn], True
        for earlier in range(drawn):
            is_new &= tally.hands[earlier] != tally.hands[drawn]
        if is_new and describe(state, search.opinion) == TRUMP_PLAY:
            _search(search, weigh_described(state, layouts.weights, TRUMP_PLAY, search.opinion))
            if uniform(layouts.rng) * _SAMPLES_TO_KEEP < tally.samples:
                _record(search, examples[used])
                used += 1
    return used


@compiled
def _search(search: _Search, favourite: int) -> None:
    """Play each choice out on one layout after another, until the favourite is clearly right."""
    tally, opinion = search.tally, search.opinion
    tally.samples, is_in_doubt = 0, True
    for choice in range(opinion.action_count):
        tally.gains[choice] = tally.squares[choice] = 0
        for step in range(CARD_STEPS):
            tally.reached[choice, step] = 0
    while is_in_doubt and tally.samples < _MOST_SAMPLES:
        for _ in range(_BATCH):
            shuffle(search.layouts, _MOVES_A_SAMPLE, False)
            lay_out(search.layouts, search.states)
            _sample(search, favourite)
        is_in_doubt = False
        for choice in range(opinion.action_count):
            gain, squares = tally.gains[choice], tally.squares[choice]
            is_in_doubt |= gain > -0.99 * np.sqrt(squares)


@compiled
def _sample(search: _Search, favourite: int) -> None:
    tally, opinion, start = search.tally, search.opinion, search.states[0]
    is_making = not (start.turn ^ start.maker) & 1
    for choice in range(opinion.action_count):
        result, tally.values[choice] = _play_out(search, opinion.actions[choice]), 0.0
        for step in range(CARD_STEPS):
            reached = (result > step) == is_making
            tally.reached[choice, step] += reached
            tally.values[choice] += reached * opinion.steps[step]
    for choice in range(opinion.action_count):
        gain = tally.values[choice] - tally.values[favourite]
        tally.gains[choice] += gain
        tally.squares[choice] += gain * gain
    tally.samples += 1


@compiled
def _play_out(search: _Search, action: int) -> int:
    """The makers' result after this action. Each view's choice is worked out only once."""
    chain, search.states[1] = search.layouts.chain, search.states[0]
    state, line = search.states[1], chain.deal * MAX_HISTORY + chain.step << 8
    while True:
        apply(state, action)
        if is_decided(state) or (state.winner == NOBODY and claim(state)):
            return makers_result(state)
        line, legal = mixed(line, action), legal_actions(state)
        action = lowest(legal)
        if legal & legal - 1:
            key = mixed(line, state.hands[state.turn])
            slot = slot_of(key, _MEMORY_BITS)
            if search.choices[slot] >> 8 != key >> 8:
                search.choices[slot] = key & ~255 | _choose_in_style(search, state)
            action = search.choices[slot] & 255


@compiled
def _choose_in_style(search: _Search, state: Record) -> int:
    """The searching seat plays as the network does, and any other as a stranger may."""
    work, rng, place = search.work, search.layouts.rng, state.turn ^ search.states[0].turn
    seat_plainly(work, state.turn, 0.0, False)
    if place:
        styles, style, left = search.layouts.styles[place & 1], 0, uniform(rng)
        while style < len(styles) - 1 and left > styles[style].share:
            style, left = style + 1, left - styles[style].share
        seat_style(work, state.turn, styles[style], uniform(rng))
        work.noise_seed = below(rng, 1 << 30)
    return choose(state, search.layouts.weights, work)


@compiled
def _record(search: _Search, example: Record) -> None:
    tally, opinion, state = search.tally, search.opinion, search.states[0]
    example.network, example.is_searched = TRUMP_PLAY, True
    example.weight = _WEIGHT * (tally.samples / _MOST_SAMPLES) ** _CREDIT_FOR_SAMPLES
    example.weight *= max(_SAMPLES_TO_KEEP / tally.samples, 1)
    example.trick, example.tried = state.tricks[0] + state.tricks[1], opinion.action_count
    example.row_count = opinion.row_count
    for index in range(opinion.row_count):
        example.rows[index], example.scales[index] = opinion.rows[index], opinion.scales[index]
    for step in range(CARD_STEPS):
        example.steps[step] = opinion.steps[step]
    for choice in range(opinion.action_count):
        for trait in range(opinion.traits.shape[1]):
            example.traits[choice, trait] = opinion.traits[choice, trait]
        for step in range(CARD_STEPS):
            example.reached[choice, step] = tally.reached[choice, step] / tally.samples
