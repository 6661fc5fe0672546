"""Opening a table with the visitor in one of its seats, and finding the way in to one."""

from fastapi import Request

from euchre.language import N_
from euchre.tables import commands
from euchre.tables.errors import RefusedError
from euchre.tables.identity import chosen_name
from euchre.tables.options import TableOptions
from euchre.tables.purposes import InRoom
from euchre.tables.state import TableState
from euchre.tables.storage import players
from euchre.web.refusals import NoCookieError
from euchre.web.site import player_of, site_of
from euchre.web.socket.outgoing import room_path


async def open_table(
    request: Request,
    options: TableOptions,
    *,
    name: str = "",
    start: bool = True,
    seat: int | None = None,
    table_id: str | None = None,
) -> str:
    """The new table's id. Without a name, the visitor has their usual one."""
    site, player = site_of(request), await player_of(request)
    # Nobody could take the seat of such a table, if the browser turned out to keep no cookie.
    if not (options.allows_company or request.state.has_cookie):
        raise NoCookieError
    name = chosen_name(name) or player.name
    opening = commands.new_table(options, player, name, start=start, seat=seat)
    if not site.new_tables.of(request).take():
        raise RefusedError("rate", N_("Too many new tables. Please wait a minute."))
    await players.rename(site.database, player, name)
    return await site.hub.create(opening, table_id)


def room_of(state: TableState) -> str | None:
    """The address of the table's room, which is then the way in for anybody new."""
    purpose = state.options.purpose
    return room_path(purpose.room_id) if isinstance(purpose, InRoom) else None
