"""The record of one deal of any form. Fields and numbers mean what they do in core/state.py."""

import numpy as np

from euchre.engine.core.state import ACTIONS, MOST_SEATS, MOST_TEAMS, OVER, STATE

MOST_TRICKS = 6

AUCTION, NAME_TRUMP = OVER + 1, OVER + 2  # the phases that Bid Euchre has in place of the rounds

# A contract is the number of tricks that the makers need, or LONE.
NO_CONTRACT, USUAL_CONTRACT, LONE = 0, 3, MOST_TRICKS + 1
CONTRACTS = LONE + 1

CALL_LOW = ACTIONS
BID = CALL_LOW + 1  # plus the contract

MAKERS, DEFENDERS = SIDES = range(2)

# The ways in which a deal can end, by the makers' team, their contract and their tricks. A deal
# that is passed out has zeros for all three.
RESULTS = (MOST_TEAMS, CONTRACTS, MOST_TRICKS + 1)
MOST_RUNGS = 7

_BY_SEAT = ("hands", "discards", "voids", "plays", "unlikely", "trick")
_SINGLE = (
    *("deck", "buried", "played", "options", "phase", "turn", "dealer", "upcard", "trump"),
    *("maker", "called_in", "absent", "leader", "winner", "play_count"),
)

GENERAL_STATE = np.dtype(
    [
        *((name, STATE[name].base, MOST_SEATS) for name in _BY_SEAT),
        *((name, STATE[name]) for name in _SINGLE),
        ("seats", np.int8),
        ("teams", np.int8),
        ("hand_size", np.int8),
        ("min_bid", np.int8),  # 0 where trump is made with an upcard
        ("contract", np.int8),
        ("bids", np.int8, MOST_SEATS),  # the contract that each seat has bid, if any
        ("makers", np.int8),  # the maker and its partners, as bits
        ("tricks", np.int8, len(SIDES)),
        ("leaders", np.int8, MOST_TRICKS),
        ("leads", np.int8, MOST_TRICKS),
        ("cards", np.int8, MOST_SEATS * MOST_TRICKS),
        ("play_kinds", np.int8, MOST_SEATS * MOST_TRICKS),
        ("points", np.int8, (*RESULTS[1:], len(SIDES))),  # by contract, makers' tricks and side
        ("rung_count", np.int8),
        ("rungs", np.int8, (MOST_RUNGS, 2)),  # see forms.py
        ("worth", np.float32, (MOST_TEAMS, *RESULTS)),  # of each result to each team
    ],
    align=True,
)
