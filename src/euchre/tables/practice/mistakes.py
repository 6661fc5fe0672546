"""Finding in a table's log who played what, and a player's own mistakes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from euchre import coach
from euchre.rules import View
from euchre.tables import events
from euchre.tables.fold import fold


class Turn(NamedTuple):
    """A decision as text: what the seat knew, and what it did."""

    view: str
    played: str


class Mistake(NamedTuple):
    turn: Turn
    #: "?!", "?" or "??", by its size whatever the score.
    mark: str


def own_turns(log: Sequence[dict[str, Any]], seat: int) -> list[list[Turn]]:
    """For each finished deal, what the person in this seat chose and did not take back.

    What a bot or an earlier person played there is left out, as are the moves that a table was set
    up with.
    """
    created, *later = map(events.decode, log)
    state = fold([created])
    turns: list[tuple[int, Turn]] = []
    names: dict[int, str | None] = {}
    for event in later:
        if isinstance(event, events.Acted) and event.seat == seat and not event.automatic:
            turns.append((len(state.finished_deals), Turn(str(state.view(seat)), event.action)))
            names[len(state.finished_deals)] = state.names[seat]
        elif isinstance(event, events.Undone) and turns:
            turns.pop()
        state = fold([event], state)
    own = {*state.own_deals(seat), *(at for at in names if names[at] == state.names[seat])}
    return [
        [turn for deal, turn in turns if deal == index and index in own]
        for index in range(len(state.finished_deals))
    ]


def people_by_deal(log: Sequence[dict[str, Any]]) -> dict[tuple[int, int], str | None]:
    """By a deal's index and a seat, the name of the first person who made a move there."""
    created, *later = map(events.decode, log)
    state, names = fold([created]), dict[tuple[int, int], str | None]()
    for event in later:
        if isinstance(event, events.Acted) and not event.automatic:
            names.setdefault((len(state.finished_deals), event.seat), state.names[event.seat])
        state = fold([event], state)
    return names


def mistakes_among(turns: Sequence[Turn]) -> list[Mistake]:
    found = []
    for turn in turns:
        view = View.parse(turn.view)
        if len(view.legal_actions) < 2:
            continue
        if grade := coach.grade(view, turn.played).normalised_grade:
            found.append(Mistake(turn, grade.mark))
    return found
