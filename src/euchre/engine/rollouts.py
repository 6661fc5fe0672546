"""Values a seat's actions by playing each out on the same deals, every seat on its own view."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from euchre.engine.beliefs.evidence import evidence_from
from euchre.engine.beliefs.sampler import Beliefs, Samples
from euchre.engine.chances import chances_after
from euchre.engine.core.cards import CARDS
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.rng import Rng, below, new_rng, scramble
from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import ENDING, MOST_SEATS, Endings, States
from euchre.engine.core.style import NO_STYLE, Styles
from euchre.engine.dispatch import apply, deal_cards, note_ending
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.leanings import seat_style
from euchre.engine.policy.player import play_out
from euchre.engine.styles.family import OPPONENTS_BLUR, styles_around
from euchre.engine.styles.tablemates import Tablemates
from euchre.engine.views import engine_for, number_of
from euchre.rules import Action, ActionKind, View

# Neighbouring samples are alike, so errors are judged from the means of runs of this many.
BLOCK = 8
NO_ACTION = -1


class Rollouts:
    """The play-outs so far of each legal action of a view whose turn it is."""

    def __init__(
        self,
        view: View,
        seed: int,
        worth: Floats | None = None,
        weights: Weights | None = None,
        tablemates: Tablemates | None = None,
    ) -> None:
        """`worth` is what the teams make of each ending; by default it follows from the score.

        With four players, each other seat is read and played in a style that fits `tablemates`.
        """
        assert view.seat is not None
        self._view, self._seed, self._team = view, seed, int(view.seat.team)
        self._engine = engine_for(view.rules)
        self._worth = self._engine.worth_at(view.score, view.dealer) if worth is None else worth
        self._weights = self._engine.weights() if weights is None else weights
        self._work, self._rng = new_workspace(), new_rng(seed)
        opponents = [seat for seat in view.rules.seats if seat.team != self._team]
        self._work["blur"][opponents], self._work["is_careless"][opponents] = OPPONENTS_BLUR, True
        self._tablemates, self._styles = tablemates, styles_around(view, tablemates)
        self._drawn: list[NDArray[np.int8]] = []
        self._beliefs: dict[tuple[object, ...], Beliefs] = {}
        self._hands: list[NDArray[np.int64]] = []
        self._endings = {action: np.empty(0, ENDING) for action in view.legal_actions}

    def extend(self, samples: int, actions: Iterable[Action] | None = None) -> None:
        """Play these actions, or all, on more deals. One that is left out must stay out."""
        samples = -(-samples // BLOCK) * BLOCK
        deals = self._sampler()(samples)
        self._hands.append(deals.states["hands"][:, : len(self._view.rules.seats)].copy())
        self._drawn.append(deals.styles)
        first_noise_seed = below(self._rng, 1 << 30)
        for action in list(self._endings) if actions is None else actions:
            self._work["noise_seed"] = first_noise_seed
            start, number = deals, NO_ACTION
            if self._view.phase not in OFFERS:
                number = number_of(action, self._view)
            elif action.kind is not ActionKind.DECLINE:
                start = self._sampler(action)(samples)
            endings, scratch = np.zeros(samples, ENDING), np.empty(1, deals.states.dtype)
            styles = (self._styles, start.styles) if self._view.rules.is_four_handed else None
            play_each(start.states, number, self._weights, self._work, scratch, endings, styles)
            self._endings[action] = np.concatenate([self._endings[action], endings])

    def endings(self, action: Action) -> Endings:
        """How each sample ended. The same index is the same deal for every action."""
        return self._endings[action]

    def points(self, action: Action) -> NDArray[Any]:
        """In each sample, the points of the seat's team less the mean of the other teams'."""
        scored, rivals = self._endings[action]["points"].astype(np.int64), len(self._view.score) - 1
        own = scored[:, self._team]
        others = scored.sum(1) - own
        net: NDArray[Any] = own - (others if rivals == 1 else others / rivals)
        return net

    def values(self, action: Action) -> Floats:
        """What each sample's ending is worth to the seat, in units about the size of points."""
        return self._engine.values(self._worth, self._team, self._endings[action])

    def chances(self, action: Action) -> Floats:
        """The seat's chance of winning the game after each sample."""
        return chances_after(self._view, self._team, self._endings[action])

    def hands(self) -> NDArray[np.int64]:
        """The cards that each seat holds now, as bits, by sample and seat."""
        return np.concatenate(self._hands)

    def holders(self) -> Floats:
        """The chance that each seat holds each card now, by seat and `Card.index`."""
        chances: Floats = (self.hands()[:, :, None] >> np.arange(CARDS) & 1).mean(0)
        return chances

    def styles(self, seat: int) -> Styles:
        """The style in which a seat of four was played, in each sample."""
        styles: Styles = self._styles[seat][np.concatenate(self._drawn)[:, seat]]
        return styles

    def _sampler(self, offer_taken: Action | None = None) -> Callable[[int], Samples]:
        if offer_taken and offer_taken.kind is ActionKind.REDEAL:
            return self._fresh_deals
        cards = offer_taken.cards if offer_taken else ()
        if cards not in self._beliefs:
            evidence = evidence_from(self._view, self._worth, cards, self._tablemates)
            self._beliefs[cards] = Beliefs(evidence, self._weights, self._seed)
        return self._beliefs[cards].sample

    def _fresh_deals(self, size: int) -> Samples:
        deals = self._engine.undealt(self._view.dealer, self._worth).repeat(size)
        deal_each(deals, self._rng)
        return Samples(deals, self._drawn[-1])


def standard_error(samples: Floats, surprise: float = 0.0) -> float:
    """The error of the mean of consecutive samples, usually the differences between two actions.

    `surprise` is the size of a rare difference that may not have come up yet. One such is counted
    in, so that a short run without any is not taken for certainty.
    """
    blocks = samples.reshape(-1, BLOCK).sum(1)
    spread = float(np.square(blocks - blocks.mean()).sum()) * len(blocks) / max(len(blocks) - 1, 1)
    return math.sqrt(spread + surprise**2) / len(samples)


@compiled
def deal_each(states: States, rng: Rng) -> None:
    for index in range(len(states)):
        deal_cards(states[index], rng)


@compiled
def play_each(
    starts: States,
    action: int,
    weights: Weights,
    work: Record,
    scratch: States,
    endings: Endings,
    styles: tuple[Styles, NDArray[np.int8]] | None = None,
) -> None:
    """`styles` are those that each seat may have, and which of them it has in each start."""
    for index in range(len(starts)):
        scratch[0] = starts[index]
        state = scratch[0]
        if styles is not None:
            _seat_styles(styles[0], styles[1][index], work)
        if action != NO_ACTION:
            apply(state, action)
        play_out(state, weights, work)
        work.noise_seed += 1
        note_ending(state, endings[index])


@compiled
def _seat_styles(styles: Styles, drawn: NDArray[np.int8], work: Record) -> None:
    for seat in range(len(drawn)):
        if drawn[seat] != NO_STYLE:
            chance = scramble(~work.noise_seed * MOST_SEATS + seat) / 2.0**32
            seat_style(work, seat, styles[seat, drawn[seat]], chance)
