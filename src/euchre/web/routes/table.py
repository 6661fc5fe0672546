"""A table's page."""

from fastapi import APIRouter, Request, Response

from euchre.tables.purposes import Open
from euchre.tables.storage import game_lists
from euchre.tables.timing import PACES
from euchre.web.rendering import render, translator_for
from euchre.web.seating import room_of
from euchre.web.site import player_of, site_of, state_of
from euchre.web.socket.outgoing import table_path

router = APIRouter()


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def table_page(request: Request, table_id: str) -> Response:
    state, player = await state_of(request, table_id), await player_of(request)
    await game_lists.set_hidden(site_of(request).database, player, table_id, False)
    host = state.people.persons.get(state.people.host or "")
    return render(
        request,
        "table.html",
        table_id=table_id,
        socket_path=f"{table_path(table_id)}/socket?lang={translator_for(request).language}",
        rules=state.options.rules,
        host=host.name if host and state.options.is_hosted else "",
        room_url=room_of(state),
        name=player.name,
        paces=tuple(PACES),
        is_open=state.options.purpose == Open(),
    )
