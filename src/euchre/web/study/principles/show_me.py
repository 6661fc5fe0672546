"""Show me: an error and the better action, each played out on one typical layout."""

import asyncio
from functools import partial
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from euchre.coach.wording import capitalised, doing
from euchre.language import N_, Translator
from euchre.rules import Action, Deal, View
from euchre.tables.errors import RefusedError
from euchre.web.presentation import table_state
from euchre.web.refusals import TooFastError
from euchre.web.rendering import render, translator_for
from euchre.web.site import site_of
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment
from euchre.web.study.review.work import said
from euchre.web.study.spoilers import holdings_in, refuse_spoilers
from euchre.web.study.waiting import analysed

router = APIRouter(prefix="/example")

_LONGEST_FIELD = 600

Json = dict[str, Any]


class _Question(NamedTuple):
    view: View
    worse: Action
    better: Action


@router.get("")
async def example_page(request: Request, position: str, worse: str, better: str) -> Response:
    question = await _question(request, position, worse, better)
    advice = Draft.of(question.view).url
    return render(request, "study/principles/example.html", query=request.url.query, advice=advice)


@router.get("/lines")
async def lines(request: Request, position: str, worse: str, better: str) -> Json:
    question, t = await _question(request, position, worse, better), translator_for(request)
    work = partial(_lines, question, t)
    return await analysed(request, ("example", question, t), work, question.view.rules)


async def _question(request: Request, position: str, worse: str, better: str) -> _Question:
    if not site_of(request).taps.of(request).take():
        raise TooFastError
    if max(map(len, (position, worse, better))) > _LONGEST_FIELD:
        raise RefusedError("form", N_("The address is too long to be a position."))
    view = await asyncio.to_thread(View.parse, position)
    question = _Question(view, view.check(worse), view.check(better))
    assert view.seat is not None
    await refuse_spoilers(request, holdings_in(view, view.seat, view.hand), in_any_suits=True)
    return question


def _lines(question: _Question, t: Translator) -> Json:
    """Runs in a child process."""
    from euchre.coach.decision.example import example

    view, found = question.view, example(*question)
    names = {"worse": doing(question.worse, view), "better": doing(question.better, view)}
    deals = {"worse": found.worse, "better": found.better} if found else {}
    return {
        "html": fragment("principles/about_example", t, example=found, **names),
        "lines": [
            {"name": capitalised(names[which].describe(t)), "frames": _frames(view, deal, t)}
            for which, deal in deals.items()
        ],
    }


def _frames(view: View, end: Deal, t: Translator) -> list[Json]:
    """The table at the decision, and then after each move, with every card face up."""
    names = [seat.describe(t) for seat in view.rules.seats]
    deal, frames = end.truncated(len(view.history)), []
    for move in (None, *end.history[len(view.history) :]):
        deal = deal.after(move.action) if move else deal
        public = deal.view(None, score=view.score, deals_played=view.deals_played)
        state = table_state(public, names, t, hands=deal.hands, bottom=view.seat)
        ending = state["summary"]
        frames.append(
            {
                "state": state | {"summary": None, "prompt": ending["title"] if ending else ""},
                "title": said(move, public, names, t) if move else t("Before the decision"),
            }
        )
    return frames
