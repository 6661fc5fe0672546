"""The strategy course: its lessons, and which of them a player has finished."""

import time
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from euchre.coach.principles import CATALOGUE, Principle, Theme
from euchre.language import N_
from euchre.tables.identity import Player
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import finished_lessons

RULES = "rules"
"""The id of the lesson on the rules, which comes before all others."""


class Lesson(NamedTuple):
    """Its scenes are in web/tutorial/strategy. The id is stored, and is part of its address."""

    id: str
    title: str
    themes: tuple[Theme, ...]
    """It covers all their principles, but for those that another lesson names."""
    names: tuple[str, ...] = ()

    @property
    def principles(self) -> list[Principle]:
        return [each for each in CATALOGUE.values() if lesson_on(each.id) == self]


LESSONS = (
    Lesson("counting", N_("What a hand is worth"), (Theme.CALLING, Theme.PASSING)),
    Lesson(
        "upcard",
        N_("Who gets the upcard"),
        (),
        (
            "dealer-picks-up",
            "assist",
            "keep-the-bower",
            "bower-to-opponents",
            "third-seat",
            "upcard-to-opponents",
            "leave-the-bower",
        ),
    ),
    Lesson(
        "next",
        N_("Next and reverse next"),
        (),
        ("call-next", "reverse-next", "wait-for-next", "crossing", "next-is-theirs"),
    ),
    Lesson("alone", N_("When to go alone"), (Theme.LONERS,)),
    Lesson("discard", N_("The dealer's discard"), (Theme.DISCARDING,)),
    Lesson("trumps", N_("Drawing trumps"), (Theme.LEADING,)),
    Lesson("partner", N_("Helping your partner"), (), ("trump-to-partner", "trust-partner")),
    Lesson("defence", N_("Leading on defence"), (Theme.DEFENDING,)),
    Lesson("tricks", N_("High or low?"), (Theme.FOLLOWING,)),
    Lesson("guards", N_("What to keep"), (Theme.KEEPING,)),
    Lesson("stoppers", N_("Stopping a loner"), (Theme.AGAINST_LONERS,)),
    Lesson("score", N_("Bidding to the score"), (Theme.SCORE,)),
)


def lesson_on(principle_id: str) -> Lesson | None:
    if principle_id not in CATALOGUE:
        return None
    named = [lesson for lesson in LESSONS if principle_id in lesson.names]
    by_theme = [lesson for lesson in LESSONS if CATALOGUE[principle_id].theme in lesson.themes]
    return next(iter(named + by_theme), None)


async def finished_by(database: Database, player: Player) -> set[str]:
    query = sa.select(finished_lessons.c.lesson).where(finished_lessons.c.player.in_(player.ids))
    return set(await database.run(lambda connection: connection.scalars(query).all()))


async def note_finished(database: Database, player: Player, lesson_id: str) -> None:
    row = {"player": player.id, "lesson": lesson_id, "at": time.time()}
    with suppress(sa.exc.IntegrityError):  # It has been finished before.
        await database.run(lambda connection: connection.execute(finished_lessons.insert(), row))
