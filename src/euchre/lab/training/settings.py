"""The mix of rules and scores that the networks practise under."""

import numpy as np

from euchre.engine.core.cards import deck_of
from euchre.engine.core.play import undealt
from euchre.engine.core.stakes import POINTS, Floats, WinChances, worth_of
from euchre.engine.core.state import (
    CANADIAN_LONER,
    DEFEND_AGAINST_ANY,
    JOKER_UP_IS_SPADES,
    LEAD_LEFT_OF_LONER,
    MAX_POINTS,
    OUTCOMES,
    RULE_BITS,
    SEATS,
    STICK_THE_DEALER,
    Endings,
    States,
)

DEALER = SEATS - 2  # of team 0; the networks see seats only relative to their own

# Share of the deals, house rules, joker.
_PRESETS = (
    (0.50, STICK_THE_DEALER, False),
    (0.17, 0, False),
    (0.06, STICK_THE_DEALER | CANADIAN_LONER, False),
    (0.15, CANADIAN_LONER | DEFEND_AGAINST_ANY | LEAD_LEFT_OF_LONER, True),
)
_ODD_RULES = 1 - sum(share for share, _, _ in _PRESETS)
_FOR_POINTS, _EARLY_IN_GAME = 0.2, 0.25


def count_outcomes(endings: Endings) -> Floats:
    """How often the dealers netted each number of points."""
    net = endings["points"][:, 0] - endings["points"][:, 1]
    return np.bincount(net + MAX_POINTS, minlength=OUTCOMES).astype(np.float64)


def draw_settings(count: int, chances: WinChances, random: np.random.Generator) -> States:
    """Undealt states."""
    return np.concatenate([_draw_setting(chances, random) for _ in range(count)])


def _draw_setting(chances: WinChances, random: np.random.Generator) -> States:
    kind = random.choice(len(_PRESETS) + 1, p=[*(each[0] for each in _PRESETS), _ODD_RULES])
    if kind < len(_PRESETS):
        _, options, joker = _PRESETS[kind]
        deck = deck_of(24, joker)
    else:
        options = sum(1 << bit for bit in range(RULE_BITS) if random.random() < 0.25)
        options |= JOKER_UP_IS_SPADES * (random.random() < 0.5)
        deck = deck_of(int(random.choice([24, 24, 28, 32])), random.random() < 0.3)

    chance = random.random()
    if chance < _FOR_POINTS:
        return undealt(deck, options, DEALER, POINTS)
    fewest = 8 if chance < _FOR_POINTS + _EARLY_IN_GAME else 1
    needed, others_need = random.integers(fewest, 12, 2).tolist()
    return undealt(deck, options, DEALER, worth_of(chances.after(needed, others_need, True)))
