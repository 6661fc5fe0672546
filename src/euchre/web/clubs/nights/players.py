"""What anybody with a night's link can see: the seating, the standings, and one player's place."""

from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs.nights import roster
from euchre.clubs.scorebook import Place
from euchre.language import EuchreError
from euchre.web.clubs.changing import change, path_of, version_answer
from euchre.web.clubs.nights.view import Live, follow_night, open_night, show_night, show_to_all
from euchre.web.clubs.submissions import Submission
from euchre.web.refusals import NoCookieError, NoSuchPageError
from euchre.web.rendering import redirect
from euchre.web.site import player_of, site_of
from euchre.web.socket.outgoing import table_path

router = APIRouter(prefix="/night/{night_id}")


@router.api_route("", methods=["GET", "HEAD"])
async def night_page(request: Request, night_id: str) -> Response:
    live, player = await open_night(request, night_id), await player_of(request)
    return await _page(request, live, Submission({"name": player.name}))


@router.post("")
async def join_or_leave(request: Request, night_id: str) -> Response:
    live, form = await open_night(request, night_id), await Submission.of(request)
    try:
        if not request.state.has_cookie:
            raise NoCookieError
        if form["do"] == "leave":
            await change(
                request, live, partial(roster.leave, number=form.number("number", 1, 9999))
            )
        else:
            partner = form.number("partner", 1, 9999, blank=0) or None
            await change(request, live, partial(roster.join, name=form["name"], partner=partner))
    except EuchreError as error:
        return await _page(request, live, form, error)
    return redirect(path_of(live))


@router.get("/player")
async def player_page(request: Request, night_id: str, number: int) -> Response:
    live = await follow_night(request, night_id)
    if number not in live.state.people:
        raise NoSuchPageError
    return show_to_all(request, "player", live, number=number, version=_version_for(live, number))


@router.get("/player/version")
async def player_version(request: Request, night_id: str, number: int) -> Response:
    return version_answer(_version_for(await follow_night(request, night_id), number))


@router.get("/screen")
async def big_screen(request: Request, night_id: str) -> Response:
    return show_to_all(request, "screen", await follow_night(request, night_id))


@router.get("/play/{round_number}/{table}")
async def go_to_table(request: Request, night_id: str, round_number: int, table: int) -> Response:
    """A duplicate's tables have no watchers, so only its players are told where one is."""
    live, place = await open_night(request, night_id), Place(round_number, table)
    night = live.state
    if not night.settings.online or round_number > night.started:
        raise NoSuchPageError
    if place not in night.places(round_number):
        raise NoSuchPageError
    person = night.person_of(await player_of(request))
    if night.settings.is_duplicate and not (person and person.number in night.table(place)):
        raise NoSuchPageError
    return redirect(table_path((await site_of(request).director.open_table(live, place)).id))


async def _page(
    request: Request, live: Live, form: Submission, error: EuchreError | None = None
) -> Response:
    me, singles = live.state.person_of(await player_of(request)), roster.singles(live.state)
    return await show_night(request, "night", live, form, error, me=me, singles=singles)


def _version_for(live: Live, number: int) -> str:
    """Other tables' scores are news to a phone only once all are in.

    Otherwise a full hall would fetch its pages again just while the scores are being stored.
    """
    night = live.state
    sheets = {night.table(place): night.book[place] for place in night.places(night.started)}
    if all(sheet.score for sheet in sheets.values()):
        return str(live.sequence)
    elsewhere = sum(len(sheet.changes) for table, sheet in sheets.items() if number not in table)
    return f"{night.started}.{live.sequence - elsewhere}"
