"""From a view of any form to a state of the engine that plays it."""

import functools
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core import from_rules as four
from euchre.engine.core.cards import NO_CARD, NO_TRUMP, SUIT_LETTERS
from euchre.engine.core.from_rules import OFFERS, card_set
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.stakes import POINTS, Floats
from euchre.engine.core.state import (
    ALONE,
    CALL,
    DISCARD,
    EXCHANGE,
    MAX_POINTS,
    PASS,
    STATE,
    Endings,
    States,
)
from euchre.engine.core.story import new_story, new_turns
from euchre.engine.dispatch import apply, turn_up
from euchre.engine.general import from_rules as general
from euchre.engine.general.chances import worth_of_points
from euchre.engine.general.networks import shipped_outcomes, shipped_weights
from euchre.engine.general.state import BID, CALL_LOW, LONE
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import load_weights
from euchre.rules import Action, ActionKind, Position, Rules, View


class Engine(Protocol):
    """All that the search and the coach need to know of a set of rules.

    A *worth* is a table of what each way of ending a deal means to the teams, in a layout that only
    the engine knows. Its figures are about the size of points in the four-handed game.
    """

    unit: int  # the points that weigh as much as one does with four players

    def weights(self) -> Weights: ...

    def undealt(self, dealer: int, worth: Floats) -> States: ...

    def worth_at(self, score: tuple[int, ...], dealer: int) -> Floats: ...

    def worth_of_points(self) -> Floats:
        """The worth for those who ignore the score."""

    def values(self, worth: Floats, team: int, endings: Endings) -> Floats:
        """What each ending is worth to a team."""

    def game_chances(self, score: tuple[int, ...]) -> Floats:
        """Each team's chance in an unfinished game to a target, counting from the next dealer's."""

    def deal_rates(self) -> tuple[Floats, Floats]:
        """Rows of what the teams score in a deal, from the dealer's on, and how often each is."""


class _FourHanded:
    unit = 1

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._undealt = [four.undealt_under(rules, dealer).tobytes() for dealer in rules.seats]

    def weights(self) -> Weights:
        return load_weights()

    def undealt(self, dealer: int, worth: Floats) -> States:
        # NumPy would copy it a field at a time.
        states = np.frombuffer(bytearray(self._undealt[dealer]), STATE)
        states["worth"] = worth
        return states

    def worth_at(self, score: tuple[int, ...], dealer: int) -> Floats:
        return four.worth_at(self._rules, score, dealer)

    def worth_of_points(self) -> Floats:
        return POINTS

    def values(self, worth: Floats, team: int, endings: Endings) -> Floats:
        values: Floats = worth[MAX_POINTS + endings["points"][:, 0] - endings["points"][:, 1]]
        return -values if team else values

    def game_chances(self, score: tuple[int, ...]) -> Floats:
        target = self._rules.target_score
        assert target is not None
        chance = four.chances_under(self._rules).dealing(target - score[0], target - score[1])
        return np.array([chance, 1 - chance])

    def deal_rates(self) -> tuple[Floats, Floats]:
        points = np.stack([POINTS.clip(0), (-POINTS).clip(0)], 1)
        return points, four.chances_under(self._rules).far_from_end


class _General:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._setup = rules, general.setup_of(rules)
        self.unit = self._setup.unit

    def weights(self) -> Weights:
        return shipped_weights(self._setup.name)

    def undealt(self, dealer: int, worth: Floats) -> States:
        return self._setup.undealt(dealer, worth)

    def worth_at(self, score: tuple[int, ...], dealer: int) -> Floats:
        return general.worth_at(self._rules, score, dealer)

    def worth_of_points(self) -> Floats:
        return worth_of_points(self._setup)

    def values(self, worth: Floats, team: int, endings: Endings) -> Floats:
        makers = endings["maker"] % self._setup.teams
        values: Floats = worth[team, makers, endings["contract"], endings["tricks"]]
        return values

    def game_chances(self, score: tuple[int, ...]) -> Floats:
        return general.chances_under(self._rules).before(np.array(score))

    def deal_rates(self) -> tuple[Floats, Floats]:
        points = self._setup.points_by_team().reshape(self._setup.teams, -1).T
        counts = shipped_outcomes(self._setup.name).ravel()
        return points.astype(np.float64), counts / counts.sum()


@functools.lru_cache(maxsize=256)
def engine_for(rules: Rules) -> Engine:
    return _FourHanded(rules) if rules.is_four_handed else _General(rules)


def number_of(action: Action, position: Position) -> int:
    """An action's number; NO_CARD for a face-down card. Not for the offers."""
    if action.cards:
        return action.cards[0].index
    match action.kind:
        case ActionKind.PASS | ActionKind.DECLINE:
            return PASS
        case ActionKind.ALONE | ActionKind.DEFEND_ALONE:
            return ALONE
        case ActionKind.BID:
            return BID + (action.tricks or LONE)
        case ActionKind.CALL if action.low:
            return CALL_LOW
        case ActionKind.ORDER | ActionKind.CALL:
            suit = position.upcard_suit if action.kind is ActionKind.ORDER else action.suit
            return CALL + 2 * (SUIT_LETTERS.index(suit) if suit else NO_TRUMP) + action.alone
    return NO_CARD


def retell(position: Position, worth: Floats) -> tuple[Record, States]:
    """The story of a deal so far, and the public state before each action and after the last."""
    story, turns = new_story(), new_turns(_undealt(position, worth))
    actions = _numbers_of(position)
    story["length"], story["actions"][: len(actions)] = len(actions), actions
    _replay(story, turns, _upcard_of(position))
    return story, turns


def state_of(view: View, worth: Floats) -> Record:
    """The state of a view whose turn it is, with only that seat's cards in it."""
    assert view.seat is not None
    state, actions = _undealt(view, worth)[0], np.array(_numbers_of(view), np.int64)
    _catch_up(state, _upcard_of(view), actions, int(view.seat), card_set(view.hand))
    return state


def _undealt(position: Position, worth: Floats) -> States:
    states = engine_for(position.rules).undealt(position.dealer, worth)
    if position.rules.go_under:
        shown = (action for _, action in position.history if action.kind is ActionKind.GO_UNDER)
        states["buried"] = card_set(card for action in shown for card in action.cards)
    return states


def _upcard_of(position: Position) -> int:
    return NO_CARD if position.upcard is None else position.upcard.index


def _numbers_of(position: Position) -> list[int]:
    answers = zip(position.history, position.phases, strict=True)
    return [number_of(move.action, position) for move, phase in answers if phase not in OFFERS]


@compiled
def _replay(story: Record, turns: States, upcard: int) -> None:
    turn_up(turns[0], upcard)
    for step in range(story.length):
        turns[step + 1] = turns[step]
        # Any card will do for a face-down one: whoever uses these states fills in the hands.
        apply(turns[step + 1], max(story.actions[step], 0))


@compiled
def _catch_up(state: Record, upcard: int, actions: NDArray[np.int64], own: int, hand: int) -> None:
    turn_up(state, upcard)
    discards = 0
    for action in actions:
        if state.phase in (DISCARD, EXCHANGE) and action != NO_CARD:
            discards |= 1 << action
        apply(state, max(action, 0))
    for seat in range(len(state.hands)):
        state.hands[seat] = hand if seat == own else 0
        state.discards[seat] = discards if seat == own else 0
