"""A table's page, and the page on which its shuffles can be checked."""

from typing import Any

from fastapi import APIRouter, Request, Response

from euchre.rules import Rules, Seat
from euchre.tables.fairness import Shuffle
from euchre.tables.storage import game_lists
from euchre.tables.timing import PACES
from euchre.web.rendering import render, translator_for
from euchre.web.site import player_of, site_of, state_of
from euchre.web.socket.outgoing import table_path

router = APIRouter()


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def table_page(request: Request, table_id: str) -> Response:
    state, player = await state_of(request, table_id), await player_of(request)
    await game_lists.set_hidden(site_of(request).database, player, table_id, False)
    return render(
        request,
        "table.html",
        table_id=table_id,
        socket_path=f"{table_path(table_id)}/socket?lang={translator_for(request).language}",
        rules=state.options.rules,
        name=player.name,
        paces=tuple(PACES),
    )


@router.get("/t/{table_id}/fairness")
async def fairness_page(request: Request, table_id: str) -> Response:
    state = await state_of(request, table_id)
    finished = len(state.finished_deals)
    deals = [
        _proof(number, shuffle, state.options.rules, is_over=number <= finished)
        for number, shuffle in enumerate(state.shuffles, 1)
        if shuffle
    ]
    return render(request, "fairness.html", table_id=table_id, deals=deals)


def _proof(number: int, shuffle: Shuffle, rules: Rules, *, is_over: bool) -> dict[str, Any]:
    return {
        "number": number,
        "commitment": shuffle.commitment,
        "randomness": shuffle.randomness,
        "seats": [Seat(seat) for seat in shuffle.seats],
        "deck": " ".join(map(str, rules.deck)),
        "secret": shuffle.secret if is_over else None,
        "shuffled": " ".join(map(str, shuffle.deck(rules))) if is_over else None,
        "command": shuffle.check_command(rules) if is_over else None,
    }
