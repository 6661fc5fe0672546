"""A player with plain leanings, and its finished deals."""

import functools

from euchre import ActionKind, Deal, Rules
from euchre.bots import Finished
from euchre.engine.policy.evaluation import evaluate


def choose(view, timidity):
    """As `strong`, but any call seems so many points worse."""
    opinions = evaluate(view).opinions
    calls = (ActionKind.ORDER, ActionKind.CALL)
    return min(opinions, key=lambda each: each.loss + timidity * (each.action.kind in calls)).action


@functools.cache
def deals_with(timidities, count):
    """`timidities` are by seat."""
    found = []
    for seed in range(count):
        deal = Deal.shuffled(Rules(stick_the_dealer=True), seed=seed, dealer=seed % 4)
        while deal.turn is not None:
            deal = deal.after(choose(deal.view(deal.turn), timidities[deal.turn]))
        found.append(Finished(deal, (0, 0)))
    return tuple(found)
