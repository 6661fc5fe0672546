"""The one message in which a table's state leaves the server.

It is built up from a `View` and from public facts. Nothing is made by deleting from the state.
"""

import time
from typing import Any, NamedTuple

from euchre.language import Translator
from euchre.rules import FORMS, Outcome
from euchre.tables import commands, company, powers, rematches
from euchre.tables.identity import Player
from euchre.tables.live import clock
from euchre.tables.live.table import LiveTable
from euchre.tables.purposes import ClubNight, Daily, Duplicate, InRoom, Open
from euchre.tables.state import TableState
from euchre.tables.timing import Timing
from euchre.web.presentation import Memo, table_state
from euchre.web.presentation.house_rules import rules_in_force
from euchre.web.presentation.seat_names import seat_names
from euchre.web.socket.company import company_state

Json = dict[str, Any]


def table_path(table_id: str) -> str:
    return f"/t/{table_id}"


def room_path(room_id: str) -> str:
    return f"/r/{room_id}"


class _Scene(NamedTuple):
    """All that stays the same for one visitor while the cards of a deal are played."""

    seat: int | None
    names: tuple[str, ...]
    sheet: tuple[tuple[int, Outcome], ...]
    message: Json


class StateMessages:
    """For one visitor. Most messages follow a move, and take the rest from the one before."""

    def __init__(self, table: LiveTable, translator: Translator, timing: Timing) -> None:
        self._table = table
        self._translator = translator
        self._timing = timing
        self._memo = Memo()
        self._cause: object = None
        self._scene: _Scene | None = None

    def latest(self, player: Player) -> Json:
        table, t = self._table, self._translator
        state = table.state
        cause = state.scene, table.attendance, table.stalled_seat, player
        if self._scene is None or cause != self._cause:
            self._cause, self._scene = cause, _scene(table, player, t)
        seat, names, sheet, message = self._scene
        cards = state.game and table_state(state.view(seat), names, t, sheet=sheet, memo=self._memo)
        is_timed = state.options.move_seconds is not None
        return message | {
            "sequence": state.sequence,
            "step": state.step,
            "table": cards,
            "can": _with_moves(message["can"], state, seat),
            "clock": _clock(table, self._timing) if is_timed else None,
            "deals_in": None if is_timed else _seconds_to_deal(table, self._timing),
        }


def _scene(table: LiveTable, player: Player, translator: Translator) -> _Scene:
    """Nothing here may depend on the turn, on the cards of the deal in play, or on the time."""
    state = table.state
    seat, purpose = state.seat_of(player), state.options.purpose
    names = tuple(seat_names(state.names, translator))
    sheet = tuple((deal.dealer, deal.outcome) for deal in state.finished_deals if deal.outcome)
    room = room_path(purpose.room_id) if isinstance(purpose, InRoom) else None
    message = {
        "type": "state",
        "status": state.status,
        "you": seat,
        "seats": [_seat(table, at, name) for at, name in enumerate(names)],
        "watchers": table.attendance.watchers,
        "level": state.options.level,
        "pace": state.pace,
        "can": _permissions(table, player, seat),
        "rematch": state.rematch and table_path(state.rematch),
        "fairness": _fairness(state, seat),
        "private": not (state.options.allows_watchers or room),
        "room": room,
        "company": company_state(table, player),
        "lobby": None if state.started else _lobby(state, translator),
        **_afterwards(table),
    }
    return _Scene(seat, names, sheet, message)


def _seat(table: LiveTable, seat: int, name: str) -> Json:
    sitter, place = table.state.sitters.get(seat), table.state.options.rules.seats[seat]
    return {
        "at": place.initials,
        "team": int(place.team),
        "was_human": seat in table.state.human_seats,
        "kind": "human" if sitter else "bot" if table.state.started else "empty",
        "name": name,
        "present": sitter is None or seat in table.attendance.seats,
        "covered": sitter is not None and sitter.covered,
        "ready": seat in table.state.ready,
    }


def _clock(table: LiveTable, timing: Timing) -> Json:
    """A timed table has this one countdown, to whichever wait ends first."""
    state = table.state
    waits = (clock.seconds_left(state), _seconds_to_deal(table, timing))
    left = min((seconds for seconds in waits if seconds is not None), default=None)
    return {"seat": state.turn, "left": left and round(left, 1)}


def _lobby(state: TableState, t: Translator) -> Json:
    rules, form = state.options.rules, FORMS[state.options.rules.form]
    return {"form": form.title(t), "rules": rules_in_force(rules, t)}


def _seconds_to_deal(table: LiveTable, timing: Timing) -> int | None:
    """How long those who have not asked for the next deal are waited for."""
    state = table.state
    if not (state.ready and (table.attendance.seats & state.playing_seats) - state.ready):
        return None
    return max(0, round(table.ready_since + timing.readiness - time.monotonic()))


def _permissions(table: LiveTable, player: Player, seat: int | None) -> Json:
    state = table.state
    seated = seat is not None
    covered = seat is not None and state.sitters[seat].covered
    may_chat = company.may_chat(state, player)
    return {
        "help": seated and state.offers_help,
        "hints": seated and state.offers_hints,
        "chat": may_chat,
        "talk": len(state.people.persons) > 1 and (seated or may_chat or company.may_join(state)),
        "start": powers.may_start(state, player, table.attendance.people),
        "sit": commands.free_seats(state, player),
        "cover": commands.coverable(state, player, table.away),
        "reclaim": covered,
        "rematch": rematches.may_ask(state, player),
    }


def _with_moves(can: Json, state: TableState, seat: int | None) -> Json:
    may_act = seat is not None and seat == state.turn and not state.sitters[seat].covered
    may_undo = can["help"] and commands.undo_depth(state) > 0
    return can | {"act": may_act, "undo": may_undo, "hint": can["hints"] and may_act}


def _afterwards(table: LiveTable) -> Json:
    """Where the deal or game that has just ended is reviewed, and where its result counts."""
    state, purpose = table.state, table.state.options.purpose
    links = {"review": "", "result": ""}
    if state.status == "over":
        if not isinstance(purpose, Duplicate):
            links["review"] = f"/review/{table.id}"
        if isinstance(purpose, Daily):
            links["result"] = f"/practice/daily/{purpose.day}"
        elif isinstance(purpose, Open):
            links["result"] = f"/people?form={state.options.rules.form}&after={table.id}"
        elif isinstance(purpose, ClubNight):
            links["result"] = f"/night/{purpose.night_id}"
    elif state.status == "between" and not purpose.seals_deals:
        links["review"] = f"/review/{table.id}/deal?number={len(state.finished_deals)}"
    return links


def _fairness(state: TableState, seat: int | None) -> Json:
    current = state.shuffles[-1] if state.shuffles else None
    revealed = None
    if current and state.turn is None:
        revealed = {
            "commitment": current.commitment,
            "secret": current.secret,
            "randomness": current.randomness,
            "seats": current.seats,
        }
    return {
        "current": current and current.commitment,
        "next": state.upcoming.commitment if state.shuffles_again else None,
        "wanted": seat is not None and state.wants_randomness(seat),
        "revealed": revealed,
    }
