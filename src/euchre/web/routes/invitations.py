"""Inviting friends: a link, a short code and a QR code, once the server is within their reach."""

from typing import Any

from fastapi import APIRouter, Request, Response

from euchre.tables.storage import codes
from euchre.web.presentation.qr import qr_file
from euchre.web.refusals import NoSuchPageError
from euchre.web.seating import room_of
from euchre.web.site import site_of, state_of
from euchre.web.socket.outgoing import table_path

router = APIRouter()


@router.get("/t/{table_id}/invitation")
async def invitation(request: Request, table_id: str) -> dict[str, Any]:
    site = site_of(request)
    state = await state_of(request, table_id)
    base, path = site.origins.friends_url(request), table_path(table_id)
    return {
        "code": codes.spelled(await codes.code_of(site.database, table_id)),
        "url": base and base + (room_of(state) or path),
        "qr": base and f"{path}/qr.svg",
        "join_url": base,
        "can_open": site.origins.can_open(request),
    }


@router.post("/t/{table_id}/invitation")
async def open_to_network(request: Request, table_id: str) -> dict[str, Any]:
    site = site_of(request)
    await state_of(request, table_id)
    site.origins.open_to_network(request)
    return await invitation(request, table_id)


@router.get("/t/{table_id}/qr.svg")
async def qr_code(request: Request, table_id: str) -> Response:
    site = site_of(request)
    path = room_of(await state_of(request, table_id)) or table_path(table_id)
    base = site.origins.friends_url(request)
    if base is None:
        raise NoSuchPageError
    return Response(qr_file(base + path), media_type="image/svg+xml")
