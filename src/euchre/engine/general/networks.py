"""The two networks of each of the other forms: one bids, and one chooses cards."""

import functools
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import DISCARD, OVER
from euchre.engine.general.bid_features import (
    BID_INPUTS,
    BID_INPUTS_A_SEAT,
    BID_TRAITS,
    TRAITS_A_BID,
    describe_bid,
    keep_obvious_call,
)
from euchre.engine.general.card_features import CARD_INPUTS, CARD_INPUTS_A_SEAT, describe_cards
from euchre.engine.general.card_traits import CARD_TRAITS, TRAITS_A_CARD
from euchre.engine.general.forms import SETUPS
from euchre.engine.general.state import NAME_TRUMP
from euchre.engine.network.layers import Weights
from euchre.engine.network.networks import BIDDING, Shape, load_weights

CARD_PLAY = BIDDING + 1
OUTCOMES = "outcomes"  # the name of the array, beside the matrices, that chances.py starts from


def shipped_file(form: str) -> Path:
    return Path(__file__).with_name("weights") / f"{form}.npz"


def shapes_of(form: str) -> tuple[Shape, ...]:
    setup = SETUPS[form]
    bid_inputs = BID_INPUTS + setup.seats * BID_INPUTS_A_SEAT
    card_inputs = CARD_INPUTS + setup.seats * CARD_INPUTS_A_SEAT
    bid_steps = setup.teams * len(setup.rungs)
    return (
        Shape("bidding", bid_inputs, 256, 128, 1, BID_TRAITS, TRAITS_A_BID, bid_steps),
        Shape("cards", card_inputs, 256, 128, 1, CARD_TRAITS, TRAITS_A_CARD, setup.hand_size),
    )


def shipped_weights(form: str) -> Weights:
    return load_weights(shipped_file(form), shapes_of(form))


@functools.cache
def shipped_outcomes(form: str) -> NDArray[np.float64]:
    with np.load(shipped_file(form)) as arrays:
        return np.array(arrays[OUTCOMES], np.float64)


@compiled
def describe_choices(state: Record, work: Record) -> int:
    """Fill in the inputs for the workspace's actions, and return the network that reads them."""
    if DISCARD <= state.phase < OVER:
        describe_cards(state, work)
        return CARD_PLAY
    if state.phase == NAME_TRUMP:
        keep_obvious_call(state, work)
    describe_bid(state, work)
    return BIDDING
