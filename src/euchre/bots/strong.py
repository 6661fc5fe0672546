"""The level `strong`: the network alone."""

from euchre.bots.beginner import BeginnerBot
from euchre.bots.bot import choices
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.stakes import POINTS, Floats
from euchre.engine.policy.evaluation import evaluate
from euchre.rules import Action, Phase, View

# A redeal and going under are left to rules of thumb, and so is a blind call, where all suits
# are alike.
WITHOUT_NETWORK = (Phase.BLIND_CALL, *OFFERS)


class StrongBot:
    _worth: Floats | None = None

    def choose(self, view: View) -> Action:
        actions = choices(view)
        if len(actions) == 1:
            return actions[0]
        if view.phase in WITHOUT_NETWORK:
            return BeginnerBot().choose(view)
        return evaluate(view, self._worth).opinions[0].action


class ScoreBlindBot(StrongBot):
    """Plays for points at every score: the baseline for what knowing the score is worth."""

    _worth = POINTS
