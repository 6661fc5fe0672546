"""A duplicate's deals: the commitments to them, and afterwards what every table did with each."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from euchre.clubs.nights import events
from euchre.clubs.nights.standings import deal_match_points
from euchre.clubs.nights.state import Night
from euchre.clubs.online import duplicate, tables
from euchre.language import Translator
from euchre.rules import ActionKind, Deal, Seat
from euchre.web.clubs.nights.view import Live, open_night, show_night
from euchre.web.refusals import NoSuchPageError
from euchre.web.rendering import translator_for
from euchre.web.site import player_of
from euchre.web.study.seals import SealedError
from euchre.web.study.waiting import NotReadyError, analysed

router = APIRouter(prefix="/night/{night_id}")


class DealAtTable(NamedTuple):
    """A deal as one table played it, or without `table`, as `expert` did."""

    table: int | None
    deal: Deal
    bids: list[tuple[str, str]]
    names: list[str]
    match_points: tuple[Fraction, Fraction] | None = None
    review: str | None = None


@router.get("/deals")
async def deals_page(request: Request, night_id: str) -> Response:
    live = await _open_duplicate(request, night_id)
    night = live.state
    rounds = [
        (
            number,
            duplicate.commitment(night, number),
            None if duplicate.is_sealed(night, number) else duplicate.seed_of(night, number),
        )
        for number in range(1, (len(night.chart) or night.settings.rounds or 12) + 1)
    ]
    return await show_night(request, "deals", live, rounds=rounds)


@router.get("/deals/{round_number}/{number}")
async def deal_page(request: Request, night_id: str, round_number: int, number: int) -> Response:
    live, t = await _open_duplicate(request, night_id), translator_for(request)
    night = live.state
    if not night.places(round_number) or not 1 <= number <= night.settings.deals:
        raise NoSuchPageError
    if duplicate.is_sealed(night, round_number):
        raise SealedError.duplicate()
    me = night.person_of(await player_of(request))
    results = _at_each_table(night, round_number, number, me.number if me else None, t)
    par = await _par(request, live, round_number, number, results[0].deal)
    seats = [seat.describe(t) for seat in Seat]
    return await show_night(
        request,
        "deal",
        live,
        round_number=round_number,
        number=number,
        dealt=results[0].deal.truncated(0),
        results=sorted(results, key=lambda result: result.review is None),
        par=par and DealAtTable(None, par, _bids(par, seats, t), seats),
        seats=tuple(Seat),
    )


async def _open_duplicate(request: Request, night_id: str) -> Live:
    live = await open_night(request, night_id)
    if not live.state.settings.is_duplicate:
        raise NoSuchPageError
    return live


def _at_each_table(
    night: Night, round_number: int, number: int, me: int | None, t: Translator
) -> list[DealAtTable]:
    results, by_table = [], deal_match_points(night, round_number)
    for place, points in by_table.items():
        deal, people = Deal.parse(night.records[place][number - 1]), night.table(place)
        names = [night.people[person].describe(t) for person in people]
        ours = points[number - 1]
        address = f"/review/{tables.table_id(night, place)}/deal?number={number}"
        review = address if me in people else None
        shares = ours, len(by_table) - 1 - ours
        results.append(DealAtTable(place.table, deal, _bids(deal, names, t), names, shares, review))
    return results


def _bids(deal: Deal, names: list[str], t: Translator) -> list[tuple[str, str]]:
    return [
        (names[seat], action.describe(t, by_dealer=seat == deal.dealer))
        for seat, action in deal.history
        if action.kind not in (ActionKind.PLAY, ActionKind.DECLINE)
    ]


async def _par(
    request: Request, live: Live, round_number: int, number: int, played: Deal
) -> Deal | None:
    """None while `expert` is still playing it. The first that is stored stands."""
    key = round_number, number
    if key not in live.state.pars:
        try:
            work = partial(duplicate.play_par, str(played))
            text = await analysed(request, ("duplicate par", live.id, *key), work)
        except NotReadyError:
            return None
        await live.submit(lambda night: [] if key in night.pars else [events.Parred(*key, text)])
    return Deal.parse(live.state.pars[key])
