"""The level `casual`: the network with the small failings of a good kitchen-table player."""

import math
import random

from euchre.bots.beginner import BeginnerBot
from euchre.bots.bot import choices
from euchre.bots.seeding import Seeding
from euchre.bots.strong import WITHOUT_NETWORK, StrongBot
from euchre.engine.policy.evaluation import Opinion, evaluate
from euchre.rules import Action, ActionKind, View

# All in points.
_TIMIDITY = 0.25  # against calling, and as much again against going alone
_HABIT = 0.5  # for the card that convention suggests, even where the position asks for another
_BID_BLUR, _CARD_BLUR = 0.15, 0.05  # differences that it barely sees
_WORST_BID, _WORST_CARD = 0.6, 0.25  # larger mistakes would look absurd

_BOLD = (ActionKind.ORDER, ActionKind.CALL, ActionKind.BID, ActionKind.DEFEND_ALONE)


class CasualBot:
    def __init__(self, seed: int | None = None) -> None:
        self._seeding = Seeding(seed)

    def choose(self, view: View) -> Action:
        if len(choices(view)) == 1 or view.phase in WITHOUT_NETWORK:
            return StrongBot().choose(view)
        opinions, is_decided = evaluate(view)
        best = opinions[0]
        if is_decided:
            return best.action
        if best.action.card:
            blur, worst = _CARD_BLUR, _WORST_CARD
            natural = {each.action for each in opinions if not each.price}
        else:  # it misbids only as a rule of thumb would, so never with an obvious hand
            blur, worst = _BID_BLUR, _WORST_BID
            natural = {BeginnerBot().choose(view)}
        others = [each for each in opinions[1:] if each.action in natural and each.loss <= worst]
        thinkable = [best, *others]
        odds = [math.exp(-_felt_loss(each) / blur) for each in thinkable]
        return random.Random(self._seeding.number_for(view)).choices(thinkable, odds)[0].action


def _felt_loss(opinion: Opinion) -> float:
    boldness = (opinion.action.kind in _BOLD) + opinion.action.alone
    return opinion.loss + _TIMIDITY * boldness + _HABIT * opinion.oddness
