"""What anybody with a night's link can see: the seating, the standings, and one player's place."""

from functools import partial

from fastapi import APIRouter, Request, Response

from euchre.clubs.nights import roster
from euchre.clubs.scorebook import Place
from euchre.language import EuchreError
from euchre.web.clubs.changing import change, path_of
from euchre.web.clubs.forms import Form
from euchre.web.clubs.nights.view import Live, open_night, show_night
from euchre.web.refusals import NoCookieError, NoSuchPageError
from euchre.web.rendering import redirect
from euchre.web.site import player_of, site_of
from euchre.web.socket.outgoing import table_path

router = APIRouter(prefix="/night/{night_id}")


@router.api_route("", methods=["GET", "HEAD"])
async def night_page(request: Request, night_id: str) -> Response:
    live, player = await open_night(request, night_id), await player_of(request)
    return await _page(request, live, Form({"name": player.name}))


@router.post("")
async def join_or_leave(request: Request, night_id: str) -> Response:
    live, form = await open_night(request, night_id), await Form.of(request)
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
    live = await open_night(request, night_id)
    if number not in live.state.people:
        raise NoSuchPageError
    return await show_night(request, "player", live, number=number)


@router.get("/screen")
async def big_screen(request: Request, night_id: str) -> Response:
    return await show_night(request, "screen", await open_night(request, night_id))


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
    request: Request, live: Live, form: Form, error: EuchreError | None = None
) -> Response:
    me, singles = live.state.person_of(await player_of(request)), roster.singles(live.state)
    return await show_night(request, "night", live, form, error, me=me, singles=singles)
