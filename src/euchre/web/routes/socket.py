"""The socket through which a browser plays or watches."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from euchre.language import N_
from euchre.tables import commands
from euchre.tables.errors import NoSuchTableError, RefusedError, RemovedError, UnreadableLogError
from euchre.tables.identity import Player
from euchre.tables.live.table import LiveTable
from euchre.web.rendering import translator_for
from euchre.web.security.limits import Limits, address_of
from euchre.web.site import player_of, site_of
from euchre.web.socket.connection import CLOSE_NO_SUCH_TABLE, CLOSE_TRY_AGAIN, Connection

router = APIRouter()

_GOODBYE_SECONDS = 2


@router.websocket("/t/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    site = site_of(socket)
    # Starlette and uvicorn report a browser that has gone as any of these.
    gone = suppress(WebSocketDisconnect, OSError, RuntimeError)
    try:
        await socket.accept()
        with _counted(socket):
            player = await player_of(socket)
            table = await site.hub.open(table_id)
            commands.check_admitted(table.state, player)
            _check_room(table, player, site.limits)
            code = await Connection(socket, table, player).run()
    except RefusedError as error:
        is_final = isinstance(error, NoSuchTableError | RemovedError | UnreadableLogError)
        code = CLOSE_NO_SUCH_TABLE if is_final else CLOSE_TRY_AGAIN
        text = error.describe(translator_for(socket))
        with gone:
            await socket.send_json(
                {"type": "refused", "id": None, "code": error.code, "text": text}
            )
    except (WebSocketDisconnect, OSError):
        return
    with gone:
        await asyncio.wait_for(socket.close(code), _GOODBYE_SECONDS)


@contextmanager
def _counted(socket: WebSocket) -> Iterator[None]:
    site, address, device = site_of(socket), address_of(socket), socket.state.device
    if (
        site.open_sockets[address] >= site.limits.sockets_per_address
        or site.open_sockets[device] >= site.limits.sockets_per_device
        or not site.connections.of(socket).take()
    ):
        raise RefusedError("rate", N_("Too many connections from your address. Please wait."))
    site.open_sockets.update((address, device))
    try:
        yield
    finally:
        for each in (address, device):
            site.open_sockets[each] -= 1
            if not site.open_sockets[each]:
                del site.open_sockets[each]


def _check_room(table: LiveTable, player: Player, limits: Limits) -> None:
    if sum(visitor.player == player for visitor in table.visitors) >= limits.sockets_per_player:
        raise RefusedError("full", N_("You have this table open in too many windows."))
    watching = table.state.seat_of(player) is None
    if watching and table.attendance.watchers >= limits.watchers_per_table:
        raise RefusedError("full", N_("This table has no room for more watchers."))
