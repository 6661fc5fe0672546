"""Fits the point count to the bidding network: the whole numbers that lose least by its values."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.bots.point_count import (
    Item,
    PointCount,
    Round,
    Scale,
    items_in,
    place_of,
    trump_after,
)
from euchre.engine.core.stakes import Floats
from euchre.engine.policy.evaluation import evaluate
from euchre.rules import Deal, Phase, Rules, View
from euchre.rules.actions import PASS
from euchre.rules.seats import SEATS

Whole = NDArray[np.int64]

# One card serves with and without stick the dealer.
_RULES = (Rules(), Rules(stick_the_dealer=True))
_CELLS = len(Round) * len(SEATS)
_SUITS = 3  # to choose from in the second round

# The last seats seldom get a second turn, so the bidding goes on after a call, at this weight.
_AFTER_A_CALL, _LEAST_WEIGHT = 0.05, 1e-4
_NOT_ALLOWED = 100.0

_TRUMPS, _SIDE_ACE = slice(4), list(Item).index(Item.SIDE_ACE)
_NUDGES = np.vstack([step * np.eye(len(Item), dtype=np.int64) for step in (1, -1)])
_FIRST_POINTS = {Item.RIGHT: 4, Item.LEFT: 3, Item.TRUMP_ACE: 2, Item.OTHER_TRUMP: 2}
_FIRST_NEEDED = {"call": 6.0, "alone": 10.0}
_STEPS, _BATCH, _STEP_SIZE = 600, 2000, 0.1
_FOR_THE_RIGHT = range(5, 10)  # small enough to add up at the table


class Turns(NamedTuple):
    """Turns to bid. In the first round, the one suit on offer is given three times."""

    items: Whole  # by turn, suit and `Item`
    cells: Whole  # by turn and suit: which number on the card applies
    call_losses: Floats  # by turn and suit, against the network's best action
    alone_losses: Floats
    pass_losses: Floats  # by turn
    weights: Floats  # by turn: how often it comes up for a team in a deal


class Fit(NamedTuple):
    point_count: PointCount
    loss: float
    """What a team loses in a deal by the count, as the network sees it."""


class _Choice(NamedTuple):
    """What one scale decides: to take one of the suits, or to leave it."""

    items: Whole
    cells: Whole
    taking: Floats
    leaving: Floats
    weights: Floats

    def only(self, turns: NDArray[np.bool_] | Whole) -> "_Choice":
        return _Choice(*(field[turns] for field in self))  # type: ignore[arg-type]

    def decided(self, points: Whole, needed: Whole) -> tuple[NDArray[np.bool_], Floats]:
        """For each turn, whether a suit is taken, and the loss."""
        surplus = self.items @ points - needed[self.cells]
        turns, suits = np.arange(len(surplus)), surplus.argmax(1)
        takes = (surplus[turns, suits] >= 0) | (self.leaving == _NOT_ALLOWED)
        return takes, np.where(takes, self.taking[turns, suits], self.leaving)

    def loss(self, points: Whole, needed: Whole) -> float:
        return float(self.decided(points, needed)[1] @ self.weights)


def sample_turns(deals: int, seed: int, progress: Callable[[int], object] | None = None) -> Turns:
    """The bidding of `strong` in that many deals, at 0-0."""
    turns: list[tuple[object, ...]] = []
    for number in range(deals):
        deal = Deal.shuffled(_RULES[number % len(_RULES)], seed=seed * 2**32 + number)
        turns += _turns_of(deal, 1 / (2 * deals))
        if progress:
            progress(1)
    return Turns(*map(np.array, zip(*turns, strict=True)))


def fit(turns: Turns) -> Fit:
    """Each scale in turn, given what the other does. Going alone is decided first at the table."""
    best_otherwise = np.minimum(turns.pass_losses, turns.call_losses.min(1))
    going_alone = _Choice(
        turns.items, turns.cells, turns.alone_losses, best_otherwise, turns.weights
    )
    is_alone, _ = going_alone.decided(*_fitted(going_alone, _FIRST_NEEDED["alone"]))

    calling = going_alone._replace(taking=turns.call_losses, leaving=turns.pass_losses)
    call = _fitted(calling.only(~is_alone), _FIRST_NEEDED["call"])

    going_alone = going_alone._replace(leaving=calling.decided(*call)[1])
    alone = _fitted(going_alone, _FIRST_NEEDED["alone"])
    return Fit(PointCount(_scale(*call), _scale(*alone)), going_alone.loss(*alone))


def _turns_of(deal: Deal, weight: float) -> Iterator[tuple[object, ...]]:
    least = weight * _LEAST_WEIGHT
    while deal.phase in (Phase.FIRST_ROUND, Phase.SECOND_ROUND) and weight > least:
        assert deal.turn is not None
        view = deal.view(deal.turn)
        opinions = evaluate(view).opinions
        losses = {
            (trump_after(view, each.action), each.action.alone): each.loss for each in opinions
        }
        suits = ([suit for suit, alone in losses if suit and alone] * _SUITS)[:_SUITS]
        suits.sort()
        counted = {suit: items_in(view, suit) for suit in set(suits)}
        yield (
            [[counted[suit][item] for item in Item] for suit in suits],
            [_cell(view, Round.of(suit, view.upcard_suit)) for suit in suits],
            [losses[suit, False] for suit in suits],
            [losses[suit, True] for suit in suits],
            losses.get((None, False), _NOT_ALLOWED),
            weight,
        )
        if PASS not in view.legal_actions:
            return
        weight *= 1 if opinions[0].action == PASS else _AFTER_A_CALL
        deal = deal.after(PASS)


def _cell(view: View, round_: Round) -> int:
    return list(Round).index(round_) * len(SEATS) + place_of(view)


def _fitted(choice: _Choice, first_needed: float) -> tuple[Whole, Whole]:
    """The points for each item, and the points needed in each cell."""
    points, needed = _smooth_fit(choice, first_needed)
    by_cell = [choice.only((choice.cells == cell).any(1)) for cell in range(_CELLS)]
    candidates = []
    for right in _FOR_THE_RIGHT:
        stretch = right / points[0]
        whole = (points * stretch).round().astype(np.int64)
        whole[_TRUMPS] = np.maximum.accumulate(whole[_TRUMPS][::-1])[::-1]
        whole[_SIDE_ACE] = max(whole[_SIDE_ACE], 1)
        start = (needed * stretch).round().astype(np.int64)
        candidates.append((whole, _best_needed(by_cell, whole, start)))

    def least_loss(choices: list[tuple[Whole, Whole]]) -> tuple[Whole, Whole]:
        return min(choices, key=lambda each: choice.loss(*each))

    best, before = least_loss(candidates), None
    while best is not before:
        near = filter(_is_natural, best[0] + _NUDGES)
        before = best
        best = least_loss([best, *((each, _best_needed(by_cell, each, best[1])) for each in near)])
    return best


def _is_natural(points: Whole) -> bool:
    """High cards defend well too, so they add little to a call. But players must trust the card."""
    in_order = (np.diff(points[_TRUMPS]) <= 0).all()
    return bool(in_order and points[_SIDE_ACE] > 0 and points[0] in _FOR_THE_RIGHT)


def _smooth_fit(choice: _Choice, first_needed: float) -> tuple[Floats, Floats]:
    """In fractions: Adam, on the loss of one who chooses by a softmax of the surpluses."""
    numbers = np.array([*(_FIRST_POINTS.get(item, 0) for item in Item), *[first_needed] * _CELLS])
    points, needed = numbers[: len(Item)], numbers[len(Item) :]
    mean, square = np.zeros_like(numbers), np.zeros_like(numbers)
    rng = np.random.default_rng(0)
    # Drawn by the root of their weights, so that the rare cells are seen too.
    roots = np.sqrt(choice.weights)
    batches = rng.choice(len(roots), (_STEPS, _BATCH), p=roots / roots.sum())
    for step, turns in enumerate(batches, 1):
        batch = choice.only(turns)
        odds = np.exp(batch.items @ points - needed[batch.cells])
        odds[batch.cells[:, 0] < len(SEATS)] /= _SUITS
        may_leave = batch.leaving != _NOT_ALLOWED
        total = odds.sum(1) + may_leave
        expected = ((odds * batch.taking).sum(1) + may_leave * batch.leaving) / total
        slopes = odds * (batch.taking - expected[:, None]) * (roots[turns] / total)[:, None]
        gradient = np.r_[
            np.einsum("ts,tsi->i", slopes, batch.items),
            -np.bincount(batch.cells.ravel(), slopes.ravel(), _CELLS),
        ]
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        size = _STEP_SIZE * (1 - step / _STEPS)
        numbers -= size * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-12)
    return points, needed


def _best_needed(by_cell: list[_Choice], points: Whole, needed: Whole) -> Whole:
    """Moves one cell at a time, for as long as that helps."""
    while True:
        before = needed
        for cell, choice in enumerate(by_cell):
            trials = [needed + step * (np.arange(_CELLS) == cell) for step in (0, 1, -1, 2, -2)]
            needed = trials[np.argmin([choice.loss(points, trial) for trial in trials])]
        if (needed == before).all():
            return needed


def _scale(points: Whole, needed: Whole) -> Scale:
    rows = map(tuple, needed.reshape(len(Round), -1).tolist())
    return Scale(dict(zip(Item, points.tolist(), strict=True)), dict(zip(Round, rows, strict=True)))
