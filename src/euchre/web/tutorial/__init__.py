"""The course: guided play on fixed deals. Each lesson is scripted whole, and sent in its page."""

from fastapi import APIRouter, Request, Response

from euchre.rules.forms import FOUR_HANDED, form_named
from euchre.tables.practice import course
from euchre.tables.practice.course import LESSONS as STRATEGY_LESSONS
from euchre.web.presentation.study_links import drill_url
from euchre.web.refusals import NoSuchPageError
from euchre.web.rendering import render, translator_for
from euchre.web.site import player_of, site_of
from euchre.web.tutorial.forms import LESSONS
from euchre.web.tutorial.lesson import LESSON
from euchre.web.tutorial.script import perform
from euchre.web.tutorial.strategy import SCENES

__all__ = ["router"]

router = APIRouter()


@router.get("/learn")
def learn(request: Request, form: str = FOUR_HANDED) -> Response:
    name = form_named(form).name
    steps = perform(LESSONS.get(name, LESSON), translator_for(request))
    lesson_id = course.RULES if name == FOUR_HANDED else ""
    return render(request, "learn.html", steps=steps, form=name, lesson_id=lesson_id)


@router.get("/course")
async def course_page(request: Request, after: str = "") -> Response:
    """`after` is the lesson that has just ended, whose principles are then laid open."""
    finished = await course.finished_by(site_of(request).database, await player_of(request))
    ids = [course.RULES, *(lesson.id for lesson in STRATEGY_LESSONS)]
    # Whoever has begun on strategy knows the rules.
    start = ids.index(after) + 1 if after in ids else int(bool(finished))
    upcoming = next((each for each in (*ids[start:], *ids[1:]) if each not in finished), None)
    return render(
        request,
        "course.html",
        lessons=STRATEGY_LESSONS,
        finished=finished.intersection(ids),
        upcoming=upcoming,
        after=next((lesson for lesson in STRATEGY_LESSONS if lesson.id == after), None),
        drill_url=drill_url,
    )


@router.get("/course/{lesson_id}")
def strategy_lesson(request: Request, lesson_id: str) -> Response:
    t = translator_for(request)
    for lesson in STRATEGY_LESSONS:
        if lesson.id == lesson_id:
            steps, title = perform(SCENES[lesson_id], t), t.gettext(lesson.title)
            return render(request, "learn.html", steps=steps, title=title, lesson_id=lesson_id)
    raise NoSuchPageError


@router.post("/course/{lesson_id}/finished")
async def finish(request: Request, lesson_id: str) -> dict[str, bool]:
    if lesson_id != course.RULES and lesson_id not in SCENES:
        raise NoSuchPageError
    await course.note_finished(site_of(request).database, await player_of(request), lesson_id)
    return {"finished": True}
