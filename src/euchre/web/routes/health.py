"""`/healthz`, for whatever watches over the server."""

import asyncio

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from euchre.tables.errors import UnavailableError
from euchre.tables.storage import schema
from euchre.web.site import site_of

router = APIRouter()

_PATIENCE_SECONDS = 3
_ANY_TABLE = sa.select(schema.tables.c.id).limit(1)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await site_of(request).database.run(lambda connection: connection.scalar(_ANY_TABLE))
    except (UnavailableError, TimeoutError):
        return JSONResponse({"status": "no database"}, 503)
    return JSONResponse({"status": "ok"})
