"""The questions that a deal asks, and what becomes of its upcard."""

from enum import StrEnum


class Phase(StrEnum):
    """What the seat on turn is asked.

    The first eleven are in the order of events, though `REDEAL` can come again after the discard.
    Bid Euchre has the last two in the place of all before `DISCARD`.
    """

    BLIND_CALL = "blind_call"
    REDEAL = "redeal"
    GO_UNDER = "go_under"
    BLIND_ALONE = "blind_alone"
    FIRST_ROUND = "first_round"
    SECOND_ROUND = "second_round"
    DISCARD = "discard"
    GIVE = "give"
    DEFEND_ALONE = "defend_alone"
    PLAY = "play"
    OVER = "over"
    AUCTION = "auction"
    NAME_TRUMP = "name_trump"


class UpcardFate(StrEnum):
    FACE_UP = "face_up"
    TURNED_DOWN = "turned_down"
    PICKED_UP = "picked_up"
    LEFT_IN_KITTY = "left_in_kitty"
    """It was ordered, but the dealer sits out."""
    NONE = "none"
    """Every card is dealt, so there is no upcard."""
