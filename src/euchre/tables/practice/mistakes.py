"""Finding a player's own mistakes in a table's log."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from euchre import coach
from euchre.rules import View
from euchre.tables import events
from euchre.tables.state import fold


class Turn(NamedTuple):
    """A decision as text: what the seat knew, and what it did."""

    view: str
    played: str


class Mistake(NamedTuple):
    turn: Turn
    #: The coach's mark: "?!", "?" or "??".
    mark: str


def own_turns(log: Sequence[dict[str, Any]], seat: int) -> list[list[Turn]]:
    """For each finished deal, what the person in this seat chose and did not take back.

    Whatever a bot played for them, and the moves that a table was set up with, are left out.
    """
    created, *later = map(events.decode, log)
    state = fold([created])
    turns: list[tuple[int, Turn]] = []
    for event in later:
        if isinstance(event, events.Acted) and event.seat == seat and not event.automatic:
            turns.append((len(state.finished_deals), Turn(str(state.view(seat)), event.action)))
        elif isinstance(event, events.Undone) and turns:
            turns.pop()
        state = state.after(event)
    return [
        [turn for deal, turn in turns if deal == index]
        for index in range(len(state.finished_deals))
    ]


def mistakes_among(turns: Sequence[Turn]) -> list[Mistake]:
    found = []
    for turn in turns:
        view = View.parse(turn.view)
        if len(view.legal_actions) > 1 and (grade := coach.grade(view, turn.played).grade):
            found.append(Mistake(turn, grade.mark))
    return found
