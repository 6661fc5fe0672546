"""Pages to print: the chart, the tables' cards, the players' score cards and the master sheet."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response

from euchre.web.clubs.changing import path_of, show
from euchre.web.clubs.nights.view import NightView, open_as_organiser
from euchre.web.rendering import translator_for

router = APIRouter(prefix="/night/{night_id}")


@router.get("/print/{what}")
async def print_page(
    request: Request,
    night_id: str,
    what: Literal["chart", "tables", "cards", "sheet"],
    numbers: bool = False,
) -> Response:
    live, t = await open_as_organiser(request, night_id), translator_for(request)
    night = live.state
    tables = max((len(each.tables) for each in night.chart), default=0)
    # In a thread, since a full hall has hundreds of QR codes.
    return await asyncio.to_thread(
        lambda: show(
            request,
            f"print/{what}",
            night=NightView(night, t, by_number=numbers),
            base=path_of(live),
            numbers=numbers,
            codes={table: night.code_of(table) for table in range(1, tables + 1)},
        )
    )
