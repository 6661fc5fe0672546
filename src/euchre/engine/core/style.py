"""The record of how one player chooses: as the network does, but with lasting leanings."""

import numpy as np
from numpy.typing import NDArray

# A leaning is the points that a player adds to the value of one kind of action. See
# policy/leanings.py for the kinds, and styles/impression.py for their names.
LEANINGS = 11
(
    FIRST_ROUND,
    ORDERING_OPPONENTS,
    SECOND_ROUND,
    NEXT,
    LONERS,
    COUNTING_TRUMPS,
    MAKERS_TRUMP_LEADS,
    DEFENDERS_TRUMP_LEADS,
    ACE_LEADS,
    TRUMPING_IN,
    USUAL_CARDS,
) = range(LEANINGS)

# The stages of a deal. A late bid is the dealer's, or one in the second round: there the value of
# a pass lies in what the others do next, which people reckon far less well than a hand's strength.
EARLY_BID, LATE_BID, CARD_PUT_AWAY, FIRST_TRICK = range(4)
STAGES = FIRST_TRICK + 4  # the last trick has no choice
MOST_STYLES = 11  # that one seat may have
NO_STYLE = -1

STYLE = np.dtype(
    [
        ("share", np.float64),  # the chance that a seat has this style, before the deal
        ("leanings", np.float64, LEANINGS),
        # An action that seems this many points worse than the best is 1/e as likely.
        ("tolerance", np.float64, STAGES),
        # How often it does anything at all, since it sees what the network does not, or fails to.
        ("wildness", np.float64, STAGES),
        ("carelessness", np.float64),  # how often any of equal cards will do
        ("indifference_to_waste", np.float64),  # other programs may not care how a card looks
        # The tolerances with which rollouts play it. They leave its wildness out.
        ("bid_blurs", np.float64, LATE_BID + 1),
        ("card_blur", np.float64),
    ],
    align=True,
)

Styles = NDArray[np.void]
