"""The mix of rules and scores that the networks of the other forms practise under."""

import numpy as np

from euchre.engine.core.cards import deck_of
from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import (
    DEALER_NEEDS_TRUMP,
    JOKER_UP_IS_SPADES,
    LEAD_LEFT_OF_LONER,
    LONER_EUCHRED_FOUR,
    LOW_NO_TRUMP,
    MAKER_LEADS,
    MAY_DISCARD_UPCARD,
    MUST_HOLD_TRUMP,
    NO_ALONE,
    NO_TRUMP_ALLOWED,
    PARTNERS_BEST,
    STICK_THE_DEALER,
    SUPER_EUCHRE,
    States,
)
from euchre.engine.general.chances import GameChances, worth_of_chances, worth_of_points
from euchre.engine.general.forms import Setup

DEALER = 0  # the networks see seats only relative to their own

_STUCK, _ODD_RULES, _FOR_POINTS, _EARLY_IN_GAME = 0.55, 0.22, 0.15, 0.3  # shares of the deals

# How often each house rule is other than usual, in a deal under odd rules.
_WITH_UPCARD = {
    **dict.fromkeys((NO_TRUMP_ALLOWED, JOKER_UP_IS_SPADES), 0.35),
    **dict.fromkeys((MUST_HOLD_TRUMP, MAKER_LEADS, MAY_DISCARD_UPCARD, SUPER_EUCHRE), 0.2),
    DEALER_NEEDS_TRUMP: 0.1,
}
_WITH_LONERS = {NO_ALONE: 0.15, LEAD_LEFT_OF_LONER: 0.25, LONER_EUCHRED_FOUR: 0.2}
_IN_AUCTION = {NO_TRUMP_ALLOWED: 0.25, LOW_NO_TRUMP: 0.5, PARTNERS_BEST: 0.45, NO_ALONE: 0.1}


def draw_settings(count: int, usual: Setup, rates: Floats, random: np.random.Generator) -> States:
    """Undealt states."""
    chances = GameChances(usual, rates, usual.target)
    return np.concatenate([_draw_setting(usual, chances, random) for _ in range(count)])


def _draw_setting(setup: Setup, chances: GameChances, random: np.random.Generator) -> States:
    if random.random() < _ODD_RULES:
        setup = _with_odd_rules(setup, random)
    setup = setup._replace(options=setup.options | STICK_THE_DEALER * (random.random() < _STUCK))
    chance = random.random()
    if chance < _FOR_POINTS:
        return setup.undealt(DEALER, worth_of_points(setup))
    highest = setup.target // 3 if chance < _FOR_POINTS + _EARLY_IN_GAME else setup.target
    score = random.integers(-highest // 3 if setup.min_bid else 0, highest, setup.teams)
    return setup.undealt(DEALER, worth_of_chances(setup, chances.after(score, setup)))


def _with_odd_rules(setup: Setup, random: np.random.Generator) -> Setup:
    if setup.min_bid:
        odds, setup = _IN_AUCTION, setup._replace(min_bid=int(random.choice([1, 2, 3, 3, 4])))
    else:
        size = max(setup.deck.bit_count(), int(random.choice([24, 24, 28, 32])))
        odds = _WITH_UPCARD | ({} if setup.options & NO_ALONE else _WITH_LONERS)
        setup = setup._replace(deck=deck_of(size, joker=random.random() < 0.4))
    changes = sum(bit for bit, share in odds.items() if random.random() < share)
    return setup._replace(options=setup.options ^ changes)
