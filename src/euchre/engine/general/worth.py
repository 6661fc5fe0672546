"""What the networks of the other forms foretell, and what each step of it is worth.

An action's value is the sum of its steps' chances times their worth at this score. For a card a
step is one more trick. For a bid it is a rung of the form's ladder, for each team as the makers.
"""

from numpy import float32
from numpy.typing import NDArray

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import NOBODY
from euchre.engine.general.play import makers_net, side_of, team_of
from euchre.engine.general.state import LONE, MAKERS, NO_CONTRACT, USUAL_CONTRACT

# Worth has a trace of plain points in it (see core/stakes.py), which must not count as a gain.
_NO_GAIN = 0.07


@compiled
def _worth(state: Record, seat: int, makers: int, contract: int, tricks: int) -> float:
    worth: float = state.worth[team_of(state, seat), makers, contract, tricks]
    return worth


@compiled
def alone_cannot_gain(state: Record) -> bool:
    """Whether a march would do as much for the seat to move with its partners as without."""
    if state.min_bid:
        return False
    seat, team = state.turn, team_of(state, state.turn)
    alone = _worth(state, seat, team, LONE, state.hand_size)
    return alone - _worth(state, seat, team, USUAL_CONTRACT, state.hand_size) < _NO_GAIN


@compiled
def trick_step(state: Record, seat: int, tricks: int) -> float:
    """What it is worth to a seat that its side wins the fight for the makers' next trick."""
    makers = team_of(state, state.maker)
    gain = _worth(state, seat, makers, state.contract, tricks + 1)
    gain -= _worth(state, seat, makers, state.contract, tricks)
    return gain if side_of(state, seat) == MAKERS else -gain


@compiled
def set_bid_steps(state: Record, work: Record) -> None:
    for place in range(state.teams):
        makers = (team_of(state, state.turn) + place) % state.teams
        for rung in range(state.rung_count):
            worth = _worth(state, state.turn, makers, state.rungs[rung, 0], state.rungs[rung, 1])
            if rung:
                contract, tricks = state.rungs[_rung_before(state, rung)]
                worth -= _worth(state, state.turn, makers, contract, tricks)
            else:
                worth -= _worth(state, state.turn, 0, NO_CONTRACT, 0)
            work.steps[place * state.rung_count + rung] = worth


@compiled
def _net_at(state: Record, rung: int) -> int:
    return makers_net(state, state.rungs[rung, 0], state.rungs[rung, 1])


@compiled
def _rung_before(state: Record, rung: int) -> int:
    turns_down = _net_at(state, rung) < _net_at(state, 0) < _net_at(state, rung - 1)
    return 0 if turns_down else rung - 1


@compiled
def note_steps(state: Record, ending: Record, is_bid: bool, reached: NDArray[float32]) -> None:
    """How much of each step the seat to move gained, in a deal that went on to this ending."""
    for step in range(len(reached)):
        reached[step] = 0
    if not is_bid:
        is_making = side_of(state, state.turn) == MAKERS
        for step in range(state.hand_size):
            below, above = (
                makers_net(state, state.contract, step),
                makers_net(state, state.contract, step + 1),
            )
            reached[step] = below != above and (ending.tricks > step) == is_making
    elif ending.maker != NOBODY:
        place = (team_of(state, ending.maker) - team_of(state, state.turn)) % state.teams
        first, net = place * state.rung_count, makers_net(state, ending.contract, ending.tricks)
        reached[first] = 1
        for rung in range(1, state.rung_count):
            start = _net_at(state, _rung_before(state, rung))
            share = max((net - start) / (_net_at(state, rung) - start), 0.0)
            # A result beyond the foot of the ladder is more than a whole step down.
            reached[first + rung] = share if rung == state.rung_count - 1 else min(share, 1.0)
