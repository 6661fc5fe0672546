"""Bidding charts, the grid of donations and the point count. An address holds the whole choice."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from euchre import entry
from euchre.bots.point_count import Round, shipped_count
from euchre.coach.explorer import donation
from euchre.coach.explorer.card import count_card
from euchre.coach.explorer.donation import Defence
from euchre.coach.explorer.spot import ROUND_NAMES, Spot, check_form, read_rounds
from euchre.language import EuchreError, Translator
from euchre.rules import PRESETS, Rules, sort_hand
from euchre.web.rendering import render, status_of, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.explorer.drawing import draw
from euchre.web.study.seals import refuse_during_duplicate
from euchre.web.study.waiting import analysed

router = APIRouter()

Query = Mapping[str, str]
Choice = tuple[Spot, Defence | None]


@router.get("/charts")
async def chart_page(request: Request) -> Response:
    return _page(request, _chart_choice)


@router.get("/charts/donations")
async def donation_page(request: Request) -> Response:
    return _page(request, _donation_choice)


@router.get("/charts/count")
async def count_page(request: Request) -> Response:
    card = count_card(shipped_count(), translator_for(request))
    return render(request, "study/explorer/count.html", card=card)


@router.get("/charts/answer")
async def chart_answer(request: Request) -> dict[str, str]:
    return await _answer(request, _chart_choice)


@router.get("/charts/donations/answer")
async def donation_answer(request: Request) -> dict[str, str]:
    return await _answer(request, _donation_choice)


def _page(request: Request, read: Callable[[Query, Translator], Choice]) -> Response:
    """The controls. An address that cannot be read is explained above the usual choice."""
    t, refusal = translator_for(request), None
    try:
        spot, defence = read(_given(request), t)
    except EuchreError as error:
        (spot, defence), refusal = read({}, t), error
    rule_sets = {Rules.preset(name): preset.title(t) for name, preset in PRESETS.items()}
    rule_sets.setdefault(spot.rules, spot.rules.describe(t))
    seats = enumerate([t("1st"), t("2nd"), t("3rd"), t("Dealer")], 1)
    return render(
        request,
        "study/explorer/choice.html",
        status_of(refusal) if refusal else 200,
        refusal=refusal and refusal.describe(t),
        spot=spot,
        defence=defence,
        defences=Defence,
        seats=[each for each in seats if not defence or each[0] in donation.POSITIONS],
        rounds=[(each, t(name)) for each, name in ROUND_NAMES.items()],
        upcards=sort_hand({*Rules().deck, spot.upcard}),
        rule_sets=rule_sets,
    )


async def _answer(request: Request, read: Callable[[Query, Translator], Choice]) -> dict[str, str]:
    t = translator_for(request)
    spot, defence = read(_given(request), t)
    await refuse_during_duplicate(site_of(request), await player_of(request))
    work = partial(draw, spot, defence, t.language)
    return {"html": await analysed(request, ("chart", spot, defence, t.language), work, spot.rules)}


def _given(request: Request) -> Query:
    return {name: value for name, value in request.query_params.items() if value.strip()}


def _chart_choice(query: Query, t: Translator) -> Choice:
    rules = entry.read_rules(query.get("rules", "standard"))
    check_form(rules)
    spot = Spot(
        entry.read_position(query.get("position", "1")),
        entry.read_card(query.get("upcard", "Qh"), entry.Setting(t, rules)),
        read_rounds(query.get("round", "1"))[0],
        entry.read_score(query.get("score", "0-0"), rules),
        rules,
    )
    return spot, None


def _donation_choice(query: Query, t: Translator) -> Choice:
    spot, _ = _chart_choice({"upcard": "Jh", **query, "score": "0-0"}, t)
    donation.scores_for(spot)
    return replace(spot, round=Round.FIRST), donation.read_defence(query.get("holding", "nothing"))
