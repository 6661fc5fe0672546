"""Random rules and positions for the tests of the engine and the bots."""

import random

from euchre import Deal, Rules, View
from euchre.engine.core.from_rules import card_set
from euchre.engine.views import engine_for, retell
from tests.rules.helpers import random_deal, random_line

OTHER_FORMS = ("two", "three", "six", "bid")


def position(hand, history, upcard="9s", seat=0, score=(0, 0), **rules):
    """A seat's view, with West dealing."""
    facts = {"hand": hand, "history": history, "upcard": upcard, "score": score}
    return View.from_facts(seat=seat, dealer=3, rules=Rules(**rules), **facts)


def decisions(seed, deals, rules=None, form="four"):
    """Every position with a choice in so many randomly played deals, by default under any rules."""
    rng = random.Random(seed)
    for _ in range(deals):
        first = Deal.shuffled(rules, seed=rng.getrandbits(32)) if rules else random_deal(rng, form)
        yield from (deal for deal in random_line(first, rng) if len(deal.legal_actions) > 1)


def compiled_twin(deal):
    story, turns = retell(deal, engine_for(deal.rules).worth_of_points())
    state = turns[story["length"]]
    state["hands"][: len(deal.hands)] = [card_set(hand) for hand in deal.hands]
    return state


def with_hidden_cards_changed(rng, deal):
    """Another deal that the seat to move cannot tell from this one, if one is found."""
    view = deal.view(deal.turn)
    for _ in range(20 if len(view.unseen) > 1 else 0):
        one, other = rng.sample(view.unseen, 2)
        swap = {one: other, other: one}
        changed = Deal.from_deck([swap.get(c, c) for c in deal.deck], deal.dealer, deal.rules)
        try:
            changed = changed.after(*(move.action for move in deal.history))
        except ValueError:
            continue
        if changed.hands != deal.hands:
            return changed
    return None
