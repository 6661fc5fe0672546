"""From an impression of a player to the few styles that compiled code weighs against each other."""

import functools
from statistics import NormalDist

import numpy as np

from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import MOST_SEATS
from euchre.engine.core.style import CARD_PUT_AWAY, LEANINGS, MOST_STYLES, STAGES, STYLE, Styles
from euchre.engine.styles.impression import TRAITS, Impression, people
from euchre.engine.styles.tablemates import Tablemates
from euchre.rules import View

# Fitted to the choices of `expert`, and of a network that was trained apart from this one.
_OUR_BOT, _STRONG, _CASUAL = _KINDS = np.zeros(3, STYLE)
_OUR_BOT["tolerance"] = 0.015, 0.015, 0.012, 0.014, 0.022, 0.02, 0.01
_OUR_BOT["wildness"] = 0.001, 0.001, 0.002, 0.002, 0.03, 0.05, 0.05
_STRONG["tolerance"] = 0.045, 0.045, 0.018, 0.022, 0.035, 0.04, 0.04
_STRONG["wildness"] = 0.002, 0.002, 0.003, 0.005, 0.01, 0.03, 0.03
_CASUAL["tolerance"] = 0.15, 0.15, 0.05, 0.06, 0.08, 0.08, 0.08
_CASUAL["wildness"] = 0.04, 0.04, 0.06, 0.06, 0.06, 0.06, 0.06
_KINDS["carelessness"], _KINDS["indifference_to_waste"] = (0.0, 0.9, 0.7), (0.0, 1.0, 0.0)
PROGRAMS = _KINDS[:2]

# The other forms have no records of people's play, so each seat is one of those three kinds.
_SHARES_OF_PARTNERS, _SHARES_OF_OPPONENTS = (0.6, 0.2, 0.2), (0.1, 0.65, 0.25)

# In points. Real opponents settle close choices in their own way, so no plan should hang on those.
OPPONENTS_BLUR = 0.02

# People are read as this much less sure than fitted. The fit takes a person's choices for
# independent, but whoever misjudges a hand does so at every turn. Chosen on the recorded games.
_HUMILITY = 1.35

# Nine people stand for a whole distribution. Each takes one of nine quantiles of each trait, in
# orders that are as unlike each other as nine numbers allow, but for the two blurs of bids.
_ORDERS = """
    842365107 408752613 325170486 268073514 231487560 805234671 134820567 315746028 621375084
    841205736 658013274 304216578 304216578 836750142 157328064 304185627 582160437
"""
_QUANTILES = np.array([NormalDist().inv_cdf((rank + 0.5) / 9) for rank in range(9)])
_NINE = (_QUANTILES / _QUANTILES.std())[
    np.array([list(map(int, each)) for each in _ORDERS.split()]).T
]


def styles_of(traits: Floats) -> Styles:
    """A style for each row of `TRAITS`."""
    styles = np.zeros(len(traits), STYLE)
    styles["leanings"] = traits[:, :LEANINGS]
    bid_blur, late_bid_blur, card_blur, *odds = np.exp(traits[:, LEANINGS:].T)
    bid_wildness, card_wildness, styles["carelessness"] = (each / (1 + each) for each in odds)
    cards = STAGES - CARD_PUT_AWAY
    styles["tolerance"] = np.column_stack([bid_blur, late_bid_blur, *[card_blur] * cards])
    styles["wildness"] = np.column_stack([bid_wildness, bid_wildness, *[card_wildness] * cards])
    styles["bid_blurs"], styles["card_blur"] = styles["tolerance"][:, :CARD_PUT_AWAY], card_blur
    return styles


def traits_at(impression: Impression, scores: Floats) -> Floats:
    """The traits that lie so many standard deviations from the mean, for each row of scores."""
    variances, axes = np.linalg.eigh(impression.covariance)
    traits: Floats = impression.means + scores @ (axes * np.sqrt(variances.clip(0))) @ axes.T
    return traits


def draw_people(count: int, seed: int) -> Styles:
    """The styles of so many strangers, for `seat_style`."""
    scores = np.random.default_rng(seed).standard_normal((count, len(TRAITS)))
    return styles_of(traits_at(people(), scores))


def styles_around(view: View, tablemates: Tablemates | None) -> Styles:
    """The styles that each seat may have, by seat."""
    assert view.seat is not None
    styles = np.zeros((MOST_SEATS, MOST_STYLES), STYLE)
    if view.rules.is_four_handed:
        styles[view.seat, 0]["share"] = 1
        for step, impression in enumerate(tablemates or Tablemates.described(), 1):
            styles[(view.seat + step) % 4] = _styles_in(impression, is_opponent=step != 2)
        return styles
    styles[:, : len(_KINDS)] = _KINDS
    # The sampler asks about empty seats too, and they must explain their lack of actions.
    styles["share"][:, : len(_KINDS)] = _SHARES_OF_OPPONENTS
    styles["share"][list(view.seat.team.seats), : len(_KINDS)] = _SHARES_OF_PARTNERS
    return styles


@functools.lru_cache(maxsize=256)
def _styles_in(impression: Impression, is_opponent: bool) -> Styles:
    styles = np.concatenate([PROGRAMS, styles_of(traits_at(impression, _NINE))])
    styles["tolerance"][len(PROGRAMS) :] *= _HUMILITY
    programs = impression.bot_chance, impression.program_chance
    styles["share"] = [*programs, *[(1 - sum(programs)) / len(_NINE)] * len(_NINE)]
    styles["card_blur"][: len(programs)] = OPPONENTS_BLUR * is_opponent, OPPONENTS_BLUR
    return styles
