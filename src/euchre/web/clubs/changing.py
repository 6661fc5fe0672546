"""Changing a night, a season or a league from a page, and showing the page again."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from fastapi import Request, Response

from euchre.clubs.core import Kind, LiveLog
from euchre.clubs.spreadsheets import figure
from euchre.language import N_, EuchreError
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player
from euchre.web.clubs.dates import moment_of
from euchre.web.clubs.submissions import Submission
from euchre.web.presentation.qr import qr_inline
from euchre.web.refusals import NoCookieError, TooFastError
from euchre.web.rendering import render, status_of, translator_for
from euchre.web.site import player_of, site_of

State = TypeVar("State")
Event = TypeVar("Event")

MAX_EVENTS = 50_000


def path_of(live: LiveLog[Any, Any]) -> str:
    return f"/{live.kind.name}/{live.id}"


async def create(
    request: Request, kind: Kind[State, Event], opening: Callable[[Player], Sequence[Event]]
) -> str:
    """The new log's path. `opening` runs in a thread, since it may search for a chart."""
    site = site_of(request)
    if not request.state.has_cookie:
        raise NoCookieError
    allowance = site.new_tables.of(request)
    if not allowance.take():
        raise TooFastError
    try:
        events = await asyncio.to_thread(opening, await player_of(request))
    except EuchreError:
        allowance.give_back()
        raise
    return f"/{kind.name}/{await site.clubs.create(kind, events)}"


async def change(
    request: Request,
    live: LiveLog[State, Event],
    command: Callable[[State, Player], Sequence[Event]],
    *,
    may_draw: bool = False,
) -> None:
    """A command that may draw a chart is tried in a thread first, which leaves it remembered.

    That is about as much work as a hint, so it draws on the same allowance.
    """
    site, player = site_of(request), await player_of(request)
    if not (site.hints if may_draw else site.taps).of(request).take():
        raise TooFastError
    if live.sequence >= MAX_EVENTS:
        raise RefusedError("rate", N_("This has been changed too many times."))
    if may_draw:
        await asyncio.to_thread(command, live.state, player)
    await live.submit(lambda state: command(state, player))


def show(
    request: Request,
    template: str,
    form: Submission | None = None,
    error: EuchreError | None = None,
    **context: object,
) -> Response:
    t, origins = translator_for(request), site_of(request).origins
    return render(
        request,
        f"clubs/{template}.html",
        status_of(error) if error else 200,
        form=form or Submission(),
        error=error and error.describe(t),
        error_code=error and error.code,
        figure=lambda value: figure(value, t),
        moment=moment_of,
        qr=qr_inline,
        friends_url=origins.friends_url(request),
        can_open=origins.can_open(request),
        here=request.url.path,
        # An answer to a form holds what was typed, which a refresh would wipe.
        stays_live=request.method == "GET",
        **context,
    )


def version_answer(version: object) -> Response:
    """Open pages keep asking for this. The server's time is for the round's clock."""
    return Response(f"{version} {time.time():.1f}", media_type="text/plain")


def csv_file(content: bytes, name: str) -> Response:
    disposition = f'attachment; filename="{name}.csv"'
    return Response(content, media_type="text/csv", headers={"content-disposition": disposition})
