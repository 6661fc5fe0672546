"""The record that compiled code keeps of one deal, and the numbers that its fields hold."""

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.cards import CARDS

SEATS = 4
HAND_SIZE = 5
NOBODY = -1
MOST_SEATS, MOST_TEAMS = 6, 3  # in any form

# Phases, in the order in which they can occur. Redeals and going under happen before all of them
# and change only who holds what, so the engine starts after those offers.
BLIND_CALL, BLIND_ALONE, ROUND_1, ROUND_2, DISCARD, GIVE, EXCHANGE, DEFEND, PLAY, OVER = range(10)

# Actions. A card's number plays, discards or gives it, as the phase requires.
PASS = CARDS  # also declines an offer
CALL = PASS + 1  # plus twice the trump, plus 1 to go alone
ALONE = CALL + 10  # after a blind call, or in defence
ACTIONS = ALONE + 1
MAX_LEGAL = 9
MAX_HISTORY = 48

# House rules, as bits. The four-handed networks are told of the first RULE_BITS.
RULE_BITS = 11
(
    STICK_THE_DEALER,
    CANADIAN_LONER,
    MUST_HOLD_TRUMP,
    NO_TRUMP_ALLOWED,
    PARTNERS_BEST,
    MAY_DISCARD_UPCARD,
    DEFEND_AGAINST_LONER,
    DEFEND_AGAINST_ANY,
    LEAD_LEFT_OF_LONER,
    SUPER_EUCHRE,
    LONER_EUCHRED_FOUR,
) = (1 << bit for bit in range(RULE_BITS))
ALL_RULE_BITS = RULE_BITS + 5
JOKER_UP_IS_SPADES, NO_ALONE, MAKER_LEADS, DEALER_NEEDS_TRUMP, LOW_NO_TRUMP = (
    1 << bit for bit in range(RULE_BITS, ALL_RULE_BITS)
)

# How a card was played. What a seat did not do says much about its hand.
PLAY_KINDS = 7
LED, TOOK_OVER, UNDER_OPPONENT, UNDER_PARTNER = range(4)
OFF_SUIT = 3  # added to any of the last three when the card did not follow suit

# How the makers fared. SWEPT is told apart from EUCHRED only under the super euchre rule.
SWEPT, EUCHRED, MADE, MARCHED = range(4)

MAX_POINTS = 6
OUTCOMES = 2 * MAX_POINTS + 1  # a team's net points, from -6 to 6

STATE = np.dtype(
    [
        ("hands", np.int64, SEATS),
        ("discards", np.int64, SEATS),  # each known to its own seat only
        ("voids", np.int64, SEATS),  # the cards that a seat has shown it cannot hold
        ("plays", np.int64, SEATS),
        ("unlikely", np.int64, SEATS),  # cards that a seat would rather have played, had it any
        ("deck", np.int64),
        ("buried", np.int64),  # out of play, and seen by all
        ("played", np.int64),
        ("worth", np.float32, OUTCOMES),  # to team 0, by its net points; see stakes.py
        ("options", np.int32),
        ("lone_march", np.int8),  # its points
        ("phase", np.int8),
        ("turn", np.int8),
        ("dealer", np.int8),
        ("upcard", np.int8),
        ("trump", np.int8),
        ("maker", np.int8),
        ("called_in", np.int8),  # the phase in which trump was made
        ("absent", np.int8),  # the seats that sit out, as bits
        ("leader", np.int8),
        ("winner", np.int8),  # of the trick so far
        ("trick", np.int8, SEATS),  # by seat
        ("leaders", np.int8, HAND_SIZE),  # by trick
        ("leads", np.int8, HAND_SIZE),
        ("tricks", np.int8, 2),  # by team
        # The cards played, in order, and for each its seat times PLAY_KINDS plus its kind.
        ("play_count", np.int8),
        ("cards", np.int8, SEATS * HAND_SIZE),
        ("play_kinds", np.int8, SEATS * HAND_SIZE),
    ],
    align=True,
)

# How a deal of any form ended.
ENDING = np.dtype(
    [
        ("points", np.int8, MOST_TEAMS),  # by team
        ("maker", np.int8),  # NOBODY if the deal was passed out
        ("alone", np.bool_),
        ("result", np.int8),  # the makers': SWEPT, EUCHRED, MADE or MARCHED
        ("tricks", np.int8),  # the makers', when the points became certain
        ("contract", np.int8),  # in the other forms; see general/state.py
    ]
)

States = NDArray[np.void]
Endings = NDArray[np.void]
