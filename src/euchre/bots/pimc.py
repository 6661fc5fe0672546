"""The player `pimc`: the usual strong method, for comparison in the arena. It is not a level."""

from euchre.bots.beginner import BeginnerBot
from euchre.bots.bot import choices
from euchre.bots.seeding import Seeding
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.pimc import open_hand_means
from euchre.rules import Action, Phase, View
from euchre.rules.checks import check_four_handed

USUAL_SAMPLES = 50


class PimcBot:
    def __init__(self, seed: int | None, samples: int = USUAL_SAMPLES) -> None:
        self._seeding, self._samples = Seeding(seed), max(samples, 1)

    def choose(self, view: View) -> Action:
        check_four_handed(view.rules, "pimc")
        if len(choices(view)) == 1 or view.phase in (Phase.BLIND_CALL, *OFFERS):
            return BeginnerBot().choose(view)
        means = open_hand_means(view, self._samples, self._seeding.number_for(view))

        def merit(action: Action) -> tuple[float, int]:
            """Of equal actions, the lowest card or the first bid."""
            return means[action], -action.card.strength(view.trump) if action.card else 0

        return max(means, key=merit)
