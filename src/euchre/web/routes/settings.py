"""Changing a lobby's form, rules and bots."""

from fastapi import APIRouter, Request, Response

from euchre.clubs import rooms
from euchre.rules import FORMS
from euchre.tables import commands, powers
from euchre.tables.identity import Player
from euchre.tables.live.table import LiveTable
from euchre.web.rendering import render
from euchre.web.rule_form import level_from, read_fields, rules_from
from euchre.web.site import player_of, site_of

router = APIRouter(prefix="/t/{table_id}/settings")


@router.get("")
async def settings_form(request: Request, table_id: str) -> Response:
    """With `form` or `preset` in the query, the fields start from those rules."""
    table, _ = await _lobby_to_arrange(request, table_id)
    query, options = request.query_params, table.state.options
    rules = rules_from(query) if "form" in query or "preset" in query else options.rules
    form = FORMS[rules.form]
    return render(
        request,
        "settings.html",
        forms=sorted(FORMS.values(), key=lambda each: (not each.has_upcard, len(each.seats))),
        form=form,
        rules=rules,
        options=form.options.values(),
        heads=len(table.attendance.people),
        levels=site_of(request).hub.bot_pool.levels,
        level=query.get("level", options.level),
    )


@router.post("")
async def change_settings(request: Request, table_id: str) -> dict[str, int]:
    site, (table, player) = site_of(request), await _lobby_to_arrange(request, table_id)
    fields = {"level": table.state.options.level, **await read_fields(request)}
    rules, level = rules_from(fields), level_from(fields, site)
    sequence = await table.submit(
        lambda state: powers.change(state, player, rules, level, table.attendance.people)
    )
    await rooms.keep_up(site.clubs, table.id, table.state)
    return {"sequence": sequence}


async def _lobby_to_arrange(request: Request, table_id: str) -> tuple[LiveTable, Player]:
    table, player = await site_of(request).hub.open(table_id), await player_of(request)
    commands.check_admitted(table.state, player)
    powers.check_may_change(table.state, player, table.attendance.people)
    return table, player
