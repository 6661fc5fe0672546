"""The level `strong`: the network alone."""

from euchre.bots.beginner import BeginnerBot
from euchre.bots.bot import choices
from euchre.engine.core.from_rules import OFFERS
from euchre.engine.core.stakes import Floats
from euchre.engine.policy.evaluation import favourite
from euchre.engine.views import engine_for, number_of
from euchre.rules import Action, Phase, View

# A redeal and going under are left to rules of thumb, and so is a blind call, where all suits
# are alike.
WITHOUT_NETWORK = (Phase.BLIND_CALL, *OFFERS)


class StrongBot:
    def choose(self, view: View) -> Action:
        actions = choices(view)
        if len(actions) == 1:
            return actions[0]
        if view.phase in WITHOUT_NETWORK:
            return BeginnerBot().choose(view)
        best = favourite(view, self._worth(view))
        return next(action for action in actions if number_of(action, view) == best)

    def _worth(self, view: View) -> Floats:
        return engine_for(view.rules).worth_at(view.score, view.dealer)


class ScoreBlindBot(StrongBot):
    """Plays for points at every score: the baseline for what knowing the score is worth."""

    def _worth(self, view: View) -> Floats:
        return engine_for(view.rules).worth_of_points()
