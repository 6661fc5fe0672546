"""Self-play that records how each choice would have ended, with the cards as they were dealt."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.rng import Rng, below, uniform
from euchre.engine.core.state import (
    BLIND_CALL,
    ENDING,
    MAX_HISTORY,
    MAX_LEGAL,
    NOBODY,
    PLAY,
    STATE,
    Endings,
    States,
)
from euchre.engine.core.style import Styles
from euchre.engine.dispatch import (
    apply,
    claim,
    deal_cards,
    is_decided,
    note_ending,
    note_steps,
    team_of,
)
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import BIDDING, step_count
from euchre.engine.network.workspace import MAX_STEPS, MAX_TRAITS, new_workspace
from euchre.engine.policy.player import (
    NO_NETWORK,
    as_played,
    blurred_best,
    choose,
    describe,
    weigh_described,
)
from euchre.lab.training.examples import EXAMPLE, Examples
from euchre.lab.training.hidden import HIDDEN_SLOTS, note_hidden
from euchre.lab.training.seating import LEARNER_BLUR, people, seat_plainly, seat_players

# A choice that looks this many points worse than the best is played out 1/e as often.
_BID_HORIZON, _CARD_HORIZON = 0.3, 0.14
_LEAST_ATTENTION = 0.06
_BID_ATTENTION = 0.5  # bids are easier to learn than cards, and dearer to play out

# Most results are as the network expected, and teach little. One that is off by less than this
# many points is kept only in proportion, and then counts for those that were dropped.
_SURPRISE, _LEAST_KEPT = 1.0, 0.08

# A learner's turn, kept until the deal is over.
_DECISION = np.dtype(
    [
        ("network", np.int64),
        ("step_count", np.int64),
        ("taken", np.int64),  # an index into the choices, as are those tried
        ("tried_count", np.int64),
        ("tried", np.int64, MAX_LEGAL),
        ("actions", np.int64, MAX_LEGAL),
        ("values", np.float64, MAX_LEGAL),
        ("steps", np.float64, MAX_STEPS),
    ],
    align=True,
)


class SelfPlay(NamedTuple):
    examples: Examples
    endings: Endings  # by deal


class _Players(NamedTuple):
    learners: Weights
    opponents: Weights
    people: Styles
    are_frozen: bool  # the opponents play exactly as their network does, and all partners learn


def self_play(
    settings: States, deals: int, weights: Weights, rng: Rng, frozen: Weights | None = None
) -> SelfPlay:
    """Play deals, each in one of the undealt `settings`, against strangers or `frozen` weights."""
    styles = people() if settings.dtype == STATE else people()[:0]
    players = _Players(weights, weights if frozen is None else frozen, styles, frozen is not None)
    # The last ending is that of the latest play-out.
    examples, endings = np.empty(deals * MAX_HISTORY, EXAMPLE), np.zeros(deals + 1, ENDING)
    states, decisions = np.zeros(MAX_HISTORY + 1, settings.dtype), np.zeros(MAX_HISTORY, _DECISION)
    work = new_workspace()
    used = _play_deals(settings, players, rng, work, states, decisions, examples, endings)
    return SelfPlay(examples[:used], endings[:-1])


@compiled
def _play_deals(
    settings: States,
    players: _Players,
    rng: Rng,
    work: Record,
    states: States,
    decisions: NDArray[np.void],
    examples: Examples,
    endings: Endings,
) -> int:
    weights, used = players.learners, 0
    for deal in range(len(endings) - 1):
        states[-1] = settings[below(rng, len(settings))]
        state, noted = states[-1], 0
        team = team_of(state, deal)  # each in turn
        deal_cards(state, rng)
        _seat(state, team, players, work, rng)
        while not is_decided(state):
            if players.are_frozen and team_of(state, state.turn) != team:
                apply(state, choose(state, players.opponents, work))
                continue
            network = describe(state, work)
            if network == NO_NETWORK:
                taken = below(rng, work.action_count) if state.phase == BLIND_CALL else 0
            else:
                best = weigh_described(state, weights, network, work)
                taken = blurred_best(state, work, best)
                if team_of(state, state.turn) == team:
                    states[noted] = states[-1]
                    decisions[noted].step_count = step_count(weights, network)
                    noted += _note(decisions[noted], network, best, taken, work, rng)
            apply(state, as_played(state, work, work.actions[taken]))
        note_ending(state, endings[deal])
        for index in range(noted):
            decision, example = decisions[index], examples[used]
            for choice in range(decision.tried_count):
                ending = endings[deal]
                if decision.tried[choice] != decision.taken:
                    states[-1], ending = states[index], endings[-1]
                    apply(state, as_played(state, work, decision.actions[decision.tried[choice]]))
                    play_teams(state, team, weights, players.opponents, work)
                    note_ending(state, ending)
                is_bid = decision.network == BIDDING
                note_steps(states[index], ending, is_bid, example.reached[choice])
            kept = min(max(_surprise(decision, example) / _SURPRISE, _LEAST_KEPT), 1.0)
            if uniform(rng) < kept:
                example.weight = 1 / kept
                _record_inputs(states[index], decision, work, example)
                used += 1
    return used


@compiled
def _seat(state: Record, team: int, players: _Players, work: Record, rng: Rng) -> None:
    seat_players(state, team, players.people, work, rng)
    if players.are_frozen:
        for seat in range(len(state.hands)):
            seat_plainly(work, seat, LEARNER_BLUR * (team_of(state, seat) == team), False)


@compiled
def play_teams(state: Record, team: int, weights: Weights, others: Weights, work: Record) -> None:
    """Play until the points are certain, one team by `weights` and the rest by `others`."""
    while not is_decided(state):
        if state.phase == PLAY and state.winner == NOBODY and claim(state):
            return
        own = weights if team_of(state, state.turn) == team else others
        apply(state, choose(state, own, work))


@compiled
def _note(decision: Record, network: int, best: int, taken: int, work: Record, rng: Rng) -> bool:
    """Pick the choices to play out, mostly the close ones. False if there are not two."""
    if network == BIDDING and uniform(rng) > _BID_ATTENTION:
        return False
    horizon = _BID_HORIZON if network == BIDDING else _CARD_HORIZON
    decision.network, decision.taken = network, taken
    decision.tried[0], decision.tried_count = best, 1
    for index in range(work.action_count):
        decision.actions[index], decision.values[index] = work.actions[index], work.values[index]
        attention = math.exp((work.values[index] - work.values[best]) / horizon)
        if index != best and (index == taken or uniform(rng) < max(attention, _LEAST_ATTENTION)):
            decision.tried[decision.tried_count] = index
            decision.tried_count += 1
    for step in range(MAX_STEPS):
        decision.steps[step] = work.steps[step]
    return bool(decision.tried_count > 1)


@compiled
def _surprise(decision: Record, example: Record) -> float:
    """How far the differences between the choices were from those expected, in points."""
    total = squares = 0.0
    for choice in range(decision.tried_count):
        error = decision.values[decision.tried[choice]]
        for step in range(decision.step_count):
            error -= decision.steps[step] * example.reached[choice, step]
        total, squares = total + error, squares + error * error
    return math.sqrt(2 * max(squares - total * total / decision.tried_count, 0.0))


@compiled
def _record_inputs(state: Record, decision: Record, work: Record, example: Record) -> None:
    network = describe(state, work)
    example.network, example.row_count, example.is_searched = network, work.row_count, False
    example.trick, example.tried = state.tricks[0] + state.tricks[1], decision.tried_count
    for index in range(work.row_count):
        example.rows[index], example.scales[index] = work.rows[index], work.scales[index]
    for choice in range(decision.tried_count):
        for trait in range(MAX_TRAITS):
            example.traits[choice, trait] = work.traits[decision.tried[choice], trait]
    for step in range(decision.step_count):
        example.steps[step] = work.steps[step]
    if network != BIDDING:
        for slot in range(HIDDEN_SLOTS):
            example.hidden[slot] = 0
        note_hidden(state, example.hidden)
