"""A page for each of the coach's principles, and their index."""

from fastapi import APIRouter, Request, Response

from euchre.coach.principles import CATALOGUE, Theme
from euchre.coach.principles.figures import Case, shipped
from euchre.language import Translator
from euchre.rules import sort_hand
from euchre.web.presentation.study_links import drill_url, lesson_url
from euchre.web.refusals import NoSuchPageError
from euchre.web.rendering import render, translator_for
from euchre.web.study.advice.draft import Draft
from euchre.web.study.fragments import fragment

router = APIRouter(prefix="/principles")


@router.get("")
async def index_page(request: Request) -> Response:
    themes = {
        theme: [each for each in CATALOGUE.values() if each.theme is theme] for theme in Theme
    }
    body = fragment("principles/list", translator_for(request), themes=themes, measured=shipped())
    return render(request, "study/principles/index.html", body=body)


@router.get("/{id}")
async def principle_page(request: Request, id: str) -> Response:
    if id not in CATALOGUE:
        raise NoSuchPageError
    t, figures = translator_for(request), shipped().figures[id]
    return render(
        request,
        "study/principles/principle.html",
        principle=CATALOGUE[id],
        figures=figures,
        example=figures.example and _drawn(figures.example, t),
        exceptions=[_drawn(each, t) for each in figures.exceptions],
        lesson=lesson_url(id),
        drill=drill_url(id),
    )


def _drawn(case: Case, t: Translator) -> str:
    """From South's chair, as the advice page will show it."""
    draft = Draft.of(case.view)
    view = draft.view
    assert view is not None
    names = [t("You") if seat is view.seat else seat.describe(t) for seat in view.rules.seats]
    hand = sort_hand(view.hand, view.trump or view.upcard_suit)
    return fragment("principles/case", t, case=case, view=view, names=names, hand=hand, draft=draft)
