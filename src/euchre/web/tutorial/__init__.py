"""Learn to play: a guided game on fixed deals, scripted whole so that the server keeps nothing."""

from fastapi import APIRouter, Request, Response

from euchre.rules.forms import FOUR_HANDED, form_named
from euchre.web.rendering import render, translator_for
from euchre.web.tutorial.forms import LESSONS
from euchre.web.tutorial.lesson import LESSON
from euchre.web.tutorial.script import perform

__all__ = ["router"]

router = APIRouter()


@router.get("/learn")
def learn(request: Request, form: str = FOUR_HANDED) -> Response:
    name = form_named(form).name
    steps = perform(LESSONS.get(name, LESSON), translator_for(request))
    return render(request, "learn.html", steps=steps, form=name)
