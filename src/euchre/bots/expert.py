"""The level `expert`: the network, checked by rollouts."""

import copy
import math
from collections.abc import Sequence
from typing import Self

from euchre.bots.bot import choices
from euchre.bots.finished import Finished
from euchre.bots.learning import tablemates_after
from euchre.bots.seeding import Seeding
from euchre.bots.strong import StrongBot
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.policy.evaluation import Opinion, evaluate
from euchre.engine.rollouts import Rollouts
from euchre.engine.search import Doubt, search
from euchre.engine.styles.tablemates import Tablemates
from euchre.rules import Action, Phase, Rules, View

# Fitted to the gaps between the network's opinions and long rollouts. Late in a deal much hangs on
# reading the other hands exactly, which the network now and then fails to do.
_BID_DOUBT, _OFFER_DOUBT = Doubt(0.05, 0.15), Doubt(0.3, 1.8)
_CARD_DOUBTS = (Doubt(0.015, 0.08), Doubt(0.02, 0.25), Doubt(0.02, 0.45), Doubt(0.015, 0.45))
_RARE_RULES = 2.0  # the network has had less practice under these

# The share of the samples that each form gets, since they cost more with more cards in play.
_EFFORT = {"four": 1.0, "two": 0.3, "three": 0.16, "six": 0.08, "bid": 0.1}


class ExpertBot:
    def __init__(
        self, seed: int | None, samples: int, tablemates: Tablemates | None = None
    ) -> None:
        self._seeding, self._samples = Seeding(seed), samples
        self._before = tablemates or Tablemates.of_a_bot()
        self._finished: tuple[Finished, ...] = ()
        self._tablemates: dict[int, Tablemates] = {}  # by its own seat, once they are learnt

    def having_seen(self, finished: Sequence[Finished]) -> Self:
        wiser = copy.copy(self)
        wiser._finished, wiser._tablemates = (*self._finished, *finished), {}
        return wiser

    def choose(self, view: View) -> Action:
        actions = choices(view)
        if len(actions) == 1 or view.phase is Phase.BLIND_CALL:
            return StrongBot().choose(view)
        if view.phase in OFFERS:
            usual = StrongBot().choose(view)
            others = [
                Opinion(action, _OFFER_DOUBT.usual, 1.0) for action in actions if action != usual
            ]
            opinions, doubt = [Opinion(usual, 0.0, 0.0), *others], _OFFER_DOUBT
        else:
            opinions, is_decided = evaluate(view)
            if is_decided:
                return opinions[0].action
            trick = min(len(view.tricks), len(_CARD_DOUBTS) - 1)
            doubt = _CARD_DOUBTS[trick] if actions[0].card else _BID_DOUBT
            if _is_rare(view.rules):
                doubt = Doubt(*(size * _RARE_RULES for size in doubt))
        rollouts = Rollouts(view, self._seeding.number_for(view), tablemates=self._around(view))
        samples = math.ceil(self._samples * _EFFORT[view.rules.form])
        return search(rollouts, opinions, doubt, samples).action

    def _around(self, view: View) -> Tablemates | None:
        if view.seat is None or not view.rules.is_four_handed:
            return None
        if view.seat not in self._tablemates:
            self._tablemates[view.seat] = tablemates_after(self._finished, view.seat, self._before)
        return self._tablemates[view.seat]


def _is_rare(rules: Rules) -> bool:
    if not rules.is_four_handed:
        return True
    return rules.deck_size > 24 or rules.no_trump or rules.partners_best
