"""Naming one's own seat in an uploaded record, so that its games count in one's progress."""

from functools import partial
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Request, Response

from euchre.coach.progress.graded_deals import time_of
from euchre.language import Translator
from euchre.records import RecordedGame
from euchre.tables.practice.daily import Holding
from euchre.tables.progress import histories
from euchre.tables.progress.histories import SeatInUpload
from euchre.web.refusals import NoSuchPageError, TooFastError
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.review import work
from euchre.web.study.review.sources import Source, source_of
from euchre.web.study.spoilers import refuse_spoilers
from euchre.web.study.waiting import read

router = APIRouter(prefix="/files")


class Players(NamedTuple):
    title: str
    names: list[str]
    games: int


@router.get("/{key}")
async def ask_who(request: Request, key: str) -> Response:
    source, t = await _upload(request, key), translator_for(request)
    database, player = site_of(request).database, await player_of(request)
    return render(
        request,
        "study/progress/file.html",
        source=source,
        players=await read(request, ("players", source.version, t), partial(_players, source, t)),
        counted=await histories.seat_counted(database, player, source.key),
    )


@router.post("/{key}")
async def name_seat(
    request: Request, key: str, seat: Annotated[int | None, Form()] = None
) -> Response:
    """Without a seat, the file no longer counts."""
    site, source = site_of(request), await _upload(request, key)
    seats: list[SeatInUpload] = []
    if seat is not None:
        if not site.uploads.of(request).take():
            raise TooFastError
        job = partial(_seats_of, source, seat)
        seats, holdings = await read(request, ("seats", source.version, seat), job)
        await refuse_spoilers(request, holdings, in_any_suits=False)
    await histories.count_upload(site.database, await player_of(request), key.split("-")[1], seats)
    return redirect(f"/progress?form={seats[0].form}" if seats else "/progress")


async def _upload(request: Request, key: str) -> Source:
    if not key.startswith("upload-"):
        raise NoSuchPageError
    return await source_of(request, key)


def _players(source: Source, t: Translator) -> Players:
    game, record = source.game(), source.record()
    names = [game.player(seat, t) for seat in game.rules.seats]
    return Players(record.title or game.title, names, len(record.games))


def _seats_of(source: Source, seat: int) -> tuple[list[SeatInUpload], list[Holding]]:
    """Where the player of that seat sits in each game of the match, and the hands in those."""
    named_in, seats, holdings = source.game(), [], []
    name = named_in.player(named_in.rules.seat(seat))
    for place, game in enumerate(source.record().games):
        if (found := _seat_named(name, game, seat)) is not None:
            key = f"{source.key.rpartition('-')[0]}-{place + 1}"
            seats.append(SeatInUpload(key, place, found, game.rules.form, time_of(game)))
            holdings += work.outline(source.of_game(place)).holdings
    return seats, holdings


def _seat_named(name: str, game: RecordedGame, usual: int) -> int | None:
    """People may change seats between games, or sit one out. Of two namesakes, the usual seat."""
    named = [
        int(seat) for seat in game.rules.seats if game.player(seat).casefold() == name.casefold()
    ]
    return usual if usual in named else next(iter(named), None)
