"""Keeping a deal that was tapped in on the advice page, under a name."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from euchre.language import N_, Translator
from euchre.rules import View, sort_hand
from euchre.tables.errors import RefusedError
from euchre.tables.identity import clean_text
from euchre.tables.storage import kept_deals
from euchre.web.refusals import TooFastError
from euchre.web.rendering import redirect, render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.study.advice.draft import Draft
from euchre.web.study.review.sources import kept_deal, kept_path
from euchre.web.study.spoilers import holdings_in, refuse_spoilers

router = APIRouter(prefix="/review/kept")

LONGEST_TITLE = 80
Title = Annotated[str, Form()]


@router.get("/new")
async def ask_for_title(request: Request) -> Response:
    view = await _tapped_in(request)
    return _page(request, _usual_title(view, translator_for(request)), Draft.of(view).url)


@router.post("/new")
async def keep(request: Request, title: Title = "") -> Response:
    site, view = site_of(request), await _tapped_in(request)
    if not site.uploads.of(request).take():
        raise TooFastError
    title = _checked(title) or _usual_title(view, translator_for(request))
    deal_id = await kept_deals.add(site.database, await player_of(request), title, str(view))
    return redirect(f"{kept_path(deal_id)}/deal?number=1")


@router.get("/{deal_id}/edit")
async def ask_for_change(request: Request, deal_id: str) -> Response:
    kept = await _own(request, deal_id)
    return _page(request, kept.title, "/review", kept)


@router.post("/{deal_id}/edit")
async def rename(request: Request, deal_id: str, title: Title = "") -> Response:
    kept, player = await _own(request, deal_id), await player_of(request)
    await kept_deals.rename(
        site_of(request).database, player, deal_id, _checked(title) or kept.title
    )
    return redirect("/review")


@router.post("/{deal_id}/delete")
async def delete(request: Request, deal_id: str) -> Response:
    if deal_id.isalnum():
        await kept_deals.remove(site_of(request).database, await player_of(request), deal_id)
    return redirect("/review")


async def _tapped_in(request: Request) -> View:
    if not site_of(request).taps.of(request).take():
        raise TooFastError
    draft = await asyncio.to_thread(Draft.from_query, request.query_params, translator_for(request))
    view = draft.view
    if view is None:
        raise RefusedError("form", N_("Pick your cards and the upcard first."))
    if draft.low_cards:
        raise RefusedError("form", N_("To keep a deal, name each of your cards in place of its x."))
    await refuse_spoilers(request, holdings_in(view, draft.you, draft.hand), in_any_suits=True)
    return view


async def _own(request: Request, deal_id: str) -> kept_deals.KeptDeal:
    kept = await kept_deal(request, deal_id)
    if kept.player not in (await player_of(request)).ids:
        raise RefusedError("forbidden", N_("Only the one who kept this deal can change it."))
    return kept


def _page(
    request: Request, title: str, back: str, kept: kept_deals.KeptDeal | None = None
) -> Response:
    return render(
        request, "study/keep.html", name=title, longest=LONGEST_TITLE, back=back, kept=kept
    )


def _checked(typed: str) -> str:
    if len(title := clean_text(typed)) > LONGEST_TITLE:
        problem = N_("A name can have at most {limit} characters.")
        raise RefusedError("name", problem, limit=LONGEST_TITLE)
    return title


def _usual_title(view: View, t: Translator) -> str:
    """The hand that the player took into the play, as far as it has been entered."""
    played = (
        card
        for trick in (*view.tricks, view.trick)
        for seat, card in trick.plays
        if seat is view.seat
    )
    cards = sort_hand([*view.hand, *played], view.trump)
    return " ".join(card.symbol for card in cards) or t("Untitled")
