"""Where a principle is taught, and where it is drilled."""

from functools import cache
from urllib.parse import urlencode

from euchre.coach.principles import CATALOGUE
from euchre.tables.practice.course import lesson_on
from euchre.tables.practice.drills import Drill

_FEWEST_PUZZLES = 3


def lesson_url(principle_id: str) -> str | None:
    """None if no lesson teaches it."""
    lesson = lesson_on(principle_id)
    return None if lesson is None else f"/course/{lesson.id}"


def drill_url(principle_id: str) -> str | None:
    """Its theme's drill, if it decides too few puzzles by itself. None if there is no such id."""
    if principle := CATALOGUE.get(principle_id):
        return _narrowest_drill(Drill(principle))
    return None


def url_of_drill(drill: Drill) -> str:
    fields = {"theme": drill.topic_name, "difficulty": drill.difficulty}
    query = urlencode({name: value for name, value in fields.items() if value})
    return f"/practice/drill?{query}".rstrip("?")


@cache
def _narrowest_drill(drill: Drill) -> str:
    while drill.topic and len(drill.puzzles) < _FEWEST_PUZZLES:
        drill = drill.wider
    return url_of_drill(drill)
