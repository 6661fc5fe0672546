"""What a browser is told of the people at its table, and of their chat. They go by numbers."""

from typing import Any

from euchre.tables import company, powers
from euchre.tables.identity import Player
from euchre.tables.live.table import LiveTable
from euchre.tables.state import TableState

Json = dict[str, Any]


def company_state(table: LiveTable, player: Player) -> Json:
    state, present = table.state, table.attendance.people
    own, seats = state.people.find(player), _seats_by_player(state)
    may_arrange = powers.may_arrange(state, player, present)
    claimable = company.claimable(state, player, present)
    return {
        "me": own and own.number,
        "people": [
            {
                "number": each.number,
                "name": each.name,
                "seat": seats.get(each.player),
                "present": each.number in present,
                "host": state.options.is_hosted and each.player == state.people.host,
                "muted": each.muted,
                "removed": each.removed,
                "claims": each.claims,
                "agrees": each.player in state.agreed,
                "claimable": each.number in claimable,
                "powers": powers.over(state, player, each, present),
            }
            for each in state.people
            if not each.removed or state.is_host(player)
        ],
        "may_join": company.may_join(state),
        "may_agree": state.options.allows_help and state.had_company,
        "may_arrange": may_arrange,
        "may_rotate": may_arrange and bool(powers.waiting(state, present)),
    }


def chat_message(state: TableState, after: int | None) -> Json:
    """The lines after a place in the log, or with None all that are kept."""
    seats, persons = _seats_by_player(state), state.people.persons
    lines = [
        {
            "number": line.number,
            "name": persons[line.player].name if line.player in persons else "",
            "seat": seats.get(line.player),
            "text": line.text,
        }
        for line in state.chat
        if after is None or line.number > after
    ]
    return {"type": "chat", "lines": lines, "earlier": after is None}


def _seats_by_player(state: TableState) -> dict[str, int]:
    return {sitter.player: seat for seat, sitter in state.sitters.items()}
