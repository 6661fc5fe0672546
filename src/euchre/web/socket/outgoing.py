"""The one message in which a table's state leaves the server.

It is built up from a `View` and from public facts. Nothing is made by deleting from the state.
"""

import time
from typing import Any

from euchre.language import Translator
from euchre.rules import FORMS
from euchre.tables import commands, company, powers, rematches
from euchre.tables.identity import Player
from euchre.tables.live import clock
from euchre.tables.live.table import LiveTable
from euchre.tables.purposes import ClubNight, Daily, Duplicate, InRoom, Open
from euchre.tables.state import TableState
from euchre.tables.timing import Timing
from euchre.web.presentation import table_state
from euchre.web.presentation.house_rules import rules_in_force
from euchre.web.presentation.seat_names import seat_names
from euchre.web.socket.company import company_state

Json = dict[str, Any]


def table_path(table_id: str) -> str:
    return f"/t/{table_id}"


def room_path(room_id: str) -> str:
    return f"/r/{room_id}"


def state_message(table: LiveTable, player: Player, translator: Translator, timing: Timing) -> Json:
    state = table.state
    seat, purpose = state.seat_of(player), state.options.purpose
    names = seat_names(state.names, translator)
    room = room_path(purpose.room_id) if isinstance(purpose, InRoom) else None
    return {
        "type": "state",
        "sequence": state.sequence,
        "step": state.step,
        "status": state.status,
        "you": seat,
        "seats": [_seat(table, at, name) for at, name in enumerate(names)],
        "watchers": table.attendance.watchers,
        "level": state.options.level,
        "pace": state.pace,
        "table": _cards(state, seat, names, translator),
        "can": _permissions(table, player, seat),
        "rematch": state.rematch and table_path(state.rematch),
        "fairness": _fairness(state, seat),
        "clock": _clock(table, timing),
        "private": not (state.options.allows_watchers or room),
        "room": room,
        "deals_in": None if state.options.move_seconds else _seconds_to_deal(table, timing),
        "company": company_state(table, player),
        "lobby": None if state.started else _lobby(state, translator),
        **_afterwards(table),
    }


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


def _clock(table: LiveTable, timing: Timing) -> Json | None:
    """A timed table has this one countdown, to whichever wait ends first."""
    state = table.state
    if state.options.move_seconds is None:
        return None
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


def _cards(
    state: TableState, seat: int | None, names: list[str], translator: Translator
) -> Json | None:
    if state.game is None:
        return None
    sheet = [(deal.dealer, deal.outcome) for deal in state.finished_deals if deal.outcome]
    return table_state(state.view(seat), names, translator, sheet=sheet)


def _permissions(table: LiveTable, player: Player, seat: int | None) -> Json:
    state = table.state
    seated = seat is not None
    covered = seat is not None and state.sitters[seat].covered
    may_act = seated and not covered and seat == state.turn
    has_help = seated and state.offers_help
    has_hints = seated and state.offers_hints
    may_chat = company.may_chat(state, player)
    return {
        "act": may_act,
        "undo": has_help and commands.undo_depth(state) > 0,
        "hint": has_hints and may_act,
        "help": has_help,
        "hints": has_hints,
        "chat": may_chat,
        "talk": len(state.people.persons) > 1 and (seated or may_chat or company.may_join(state)),
        "start": powers.may_start(state, player, table.attendance.people),
        "sit": commands.free_seats(state, player),
        "cover": commands.coverable(state, player, table.away),
        "reclaim": covered,
        "rematch": rematches.may_ask(state, player),
    }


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
