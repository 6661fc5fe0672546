"""Values a seat's actions by playing each out on the same deals, every seat on its own view."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from euchre.engine.beliefs.evidence import evidence_from
from euchre.engine.beliefs.sampler import Beliefs
from euchre.engine.chances import chances_after
from euchre.engine.core.cards import CARDS
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.rng import Rng, below, new_rng
from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import ENDING, Endings, States
from euchre.engine.dispatch import apply, deal_cards, note_ending
from euchre.engine.network.layers import Weights
from euchre.engine.network.workspace import new_workspace
from euchre.engine.policy.player import play_out
from euchre.engine.views import engine_for, number_of
from euchre.rules import Action, ActionKind, View

# Neighbouring samples are alike, so errors are judged from the means of runs of this many.
BLOCK = 8
NO_ACTION = -1

# In points. Real opponents settle close choices in their own way, so no plan should hang on those.
_OPPONENTS_BLUR = 0.02


class Rollouts:
    """The play-outs so far of each legal action of a view whose turn it is."""

    def __init__(
        self, view: View, seed: int, worth: Floats | None = None, weights: Weights | None = None
    ) -> None:
        """`worth` is what the teams make of each ending; by default it follows from the score."""
        assert view.seat is not None
        self._view, self._seed, self._team = view, seed, int(view.seat.team)
        self._engine = engine_for(view.rules)
        self._worth = self._engine.worth_at(view.score, view.dealer) if worth is None else worth
        self._weights = self._engine.weights() if weights is None else weights
        self._work, self._rng = new_workspace(), new_rng(seed)
        opponents = [seat for seat in view.rules.seats if seat.team != self._team]
        self._work["blur"][opponents], self._work["is_careless"][opponents] = _OPPONENTS_BLUR, True
        self._beliefs: dict[tuple[object, ...], Beliefs] = {}
        self._hands: list[NDArray[np.int64]] = []
        self._endings = {action: np.empty(0, ENDING) for action in view.legal_actions}

    def extend(self, samples: int, actions: Iterable[Action] | None = None) -> None:
        """Play these actions, or all, on more deals. One that is left out must stay out."""
        samples = -(-samples // BLOCK) * BLOCK
        deals = self._sampler()(samples)
        self._hands.append(deals["hands"][:, : len(self._view.rules.seats)].copy())
        first_noise_seed = below(self._rng, 1 << 30)
        for action in list(self._endings) if actions is None else actions:
            self._work["noise_seed"] = first_noise_seed
            start, number = deals, NO_ACTION
            if self._view.phase not in OFFERS:
                number = number_of(action, self._view)
            elif action.kind is not ActionKind.DECLINE:
                start = self._sampler(action)(samples)
            endings, scratch = np.zeros(samples, ENDING), np.empty(1, deals.dtype)
            play_each(start, number, self._weights, self._work, scratch, endings)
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

    def holders(self) -> Floats:
        """The chance that each seat holds each card now, by seat and `Card.index`."""
        hands = np.concatenate(self._hands)[:, :, None]
        chances: Floats = (hands >> np.arange(CARDS) & 1).mean(0)
        return chances

    def _sampler(self, offer_taken: Action | None = None) -> Callable[[int], States]:
        if offer_taken and offer_taken.kind is ActionKind.REDEAL:
            return self._fresh_deals
        cards = offer_taken.cards if offer_taken else ()
        if cards not in self._beliefs:
            evidence = evidence_from(self._view, self._worth, going_under=cards)
            self._beliefs[cards] = Beliefs(evidence, self._weights, self._seed)
        return self._beliefs[cards].sample

    def _fresh_deals(self, size: int) -> States:
        deals = self._engine.undealt(self._view.dealer, self._worth).repeat(size)
        deal_each(deals, self._rng)
        return deals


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
    starts: States, action: int, weights: Weights, work: Record, scratch: States, endings: Endings
) -> None:
    for index in range(len(starts)):
        scratch[0] = starts[index]
        state = scratch[0]
        if action != NO_ACTION:
            apply(state, action)
        play_out(state, weights, work)
        work.noise_seed += 1
        note_ending(state, endings[index])
