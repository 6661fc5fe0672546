"""What the seat to move knows: beside its hand and the public facts, all that a network sees."""

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import MAX_POINTS, SEATS

# Worth has a trace of plain points in it (see stakes.py), which must not count as a gain.
_NO_GAIN_A_POINT = 0.025


@compiled
def seen_cards(state: Record) -> int:
    """The cards that it knows to be in nobody's hand."""
    cards: int = state.played | state.buried | state.discards[state.turn]
    return cards


@compiled
def unseen_cards(state: Record) -> int:
    """The cards that another seat may hold."""
    cards: int = state.deck & ~(state.hands[state.turn] | seen_cards(state))
    return cards


@compiled
def relative(state: Record, seat: int) -> int:
    """0 for the seat to move, 1 for its left, 2 for its partner and 3 for its right."""
    position: int = (seat - state.turn) & (SEATS - 1)
    return position


@compiled
def worth_to(state: Record, seat: int, points: int) -> float:
    """What it is worth to a seat's team that team 0 nets these points."""
    worth: float = state.worth[MAX_POINTS + points]
    return -worth if seat & 1 else worth


@compiled
def own_worth(state: Record, points: int) -> float:
    """What it is worth to the seat to move that its own team nets these points."""
    return worth_to(state, state.turn, -points if state.turn & 1 else points)


@compiled
def alone_cannot_gain(state: Record) -> bool:
    """Whether a march would do as much for the seat to move with its partner as without."""
    gain = own_worth(state, state.lone_march) - own_worth(state, 2)
    return bool(gain < _NO_GAIN_A_POINT * (state.lone_march - 2))
