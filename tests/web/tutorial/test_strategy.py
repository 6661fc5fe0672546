import re
from itertools import pairwise

import pytest

from euchre import coach
from euchre.coach.principles import CATALOGUE
from euchre.language import ENGLISH, translator
from euchre.tables.practice.course import LESSONS
from euchre.web.presentation.study_links import drill_url, lesson_url
from euchre.web.tutorial.script import perform, seen
from euchre.web.tutorial.strategy import SCENES

CARD = re.compile(r"(?:10|[9JQKA])[♣♦♥♠]")
SMALL = 0.04  # in points' worth; an inaccuracy begins at 0.06
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def decisions(lesson):
    for scene in SCENES[lesson.id]:
        view, step = seen(scene.deal, scene.score), scene.steps[0]
        yield view, view.check(step.ask), step


def test_every_principle_has_a_lesson_and_a_drill():
    assert len(LESSONS) >= 10
    assert {lesson.id for lesson in LESSONS} == SCENES.keys()
    assert all(lesson_url(each) and drill_url(each) for each in CATALOGUE)
    assert {name for lesson in LESSONS for name in lesson.names} <= CATALOGUE.keys()
    assert all(lesson.principles for lesson in LESSONS)
    assert lesson_url("call-next") == "/course/next"
    assert drill_url("call-next") == "/practice/drill?theme=call-next"
    assert lesson_url("finesse") is drill_url("finesse") is None


@pytest.mark.slow
@every_lesson
def test_the_coach_agrees_with_every_action_that_is_taught(lesson):
    """An arrow may point to one of two that are as good. A quiz has one answer."""
    for view, action, step in decisions(lesson):
        advice = coach.advise(view, 2048)
        taught = advice.option(action)
        assert taught.points_gap < SMALL or taught is advice.best, (step.text, str(advice))
        assert taught.is_close, (step.text, str(advice))
        if step.is_quiz:
            assert [each for each in advice.options if each.is_close] == [taught], step.text


@every_lesson
def test_the_words_fit_the_table_in_both_languages(lesson):
    scenes = SCENES[lesson.id]
    english, norwegian = (perform(scenes, t) for t in (ENGLISH, translator("nb")))
    for one, other in zip(english, norwegian, strict=True):
        assert CARD.findall(one["text"]) == CARD.findall(other["text"])
        assert one["text"] != other["text"]
    for view, action, step in decisions(lesson):
        in_sight = {card.symbol for card in (*view.hand, *view.played, view.upcard)}
        assert set(CARD.findall(step.text)) <= in_sight
        if action.card and not step.is_quiz:
            assert action.card.symbol in step.text
    # The table deals afresh only when this changes.
    deals = [step["states"][-1]["deal"] for step in english if step["ask"]]
    assert all(one != other for one, other in pairwise(deals))
