"""Drills: which of the bank's puzzles a player gets next, and their first answer to each."""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from euchre.coach.principles import CATALOGUE, Principle, Theme
from euchre.language import N_
from euchre.rules.errors import quoted
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, digest
from euchre.tables.practice import bank, puzzles
from euchre.tables.practice.bank import BankPuzzle, Difficulty
from euchre.tables.storage.database import Database
from euchre.tables.storage.schema import bank_answers

Results = Mapping[str, bool]
"""By a puzzle's id, whether its first answer was right; the oldest first."""

_RIGHT_ANSWERS_TO_RISE = 3
_ONE_FOIL_IN = 4
_OPPOSITES = {Theme.CALLING: Theme.PASSING, Theme.PASSING: Theme.CALLING}


@dataclass(frozen=True)
class Drill:
    """A part of the bank. Without a difficulty, that follows the player's results."""

    topic: Theme | Principle | None = None
    difficulty: Difficulty | None = None

    @classmethod
    def named(cls, topic: str = "", difficulty: str = "") -> "Drill":
        topics: dict[str, Theme | Principle | None] = {"": None, **{t: t for t in Theme}}
        topics |= CATALOGUE
        topic, difficulty = topic.strip().lower(), difficulty.strip().lower()
        if topic not in topics:
            raise RefusedError("missing", N_("There is no drill on {name}."), name=quoted(topic))
        if difficulty and difficulty not in list(Difficulty):
            problem = N_("There is no difficulty {name}: choose from {names}.")
            names = [each.value for each in Difficulty]
            raise RefusedError("missing", problem, name=quoted(difficulty), names=names)
        return cls(topics[topic], Difficulty(difficulty) if difficulty else None)

    @property
    def topic_name(self) -> str:
        return self.topic.id if isinstance(self.topic, Principle) else self.topic or ""

    @property
    def puzzles(self) -> list[BankPuzzle]:
        return [each for each in self._at_difficulty() if self._is_on_topic(each)]

    @property
    def foils(self) -> list[BankPuzzle]:
        """Puzzles that look alike but go another way, or the drill's name would answer them all."""
        theme = self.topic.theme if isinstance(self.topic, Principle) else self.topic
        near = _OPPOSITES.get(theme, theme) if theme else None
        others = (each for each in self._at_difficulty() if not self._is_on_topic(each))
        return [each for each in others if each.theme is near]

    @property
    def wider(self) -> "Drill":
        """What to go on with when this one is done."""
        if self.difficulty:
            return Drill(self.topic)
        return Drill(self.topic.theme if isinstance(self.topic, Principle) else None)

    def next_for(self, player: Player, results: Results) -> BankPuzzle | None:
        """The same until it is answered, so that a reload or a second tab shows it again."""
        own = {each.id: each for each in self.puzzles}
        left = [each for each in own.values() if each.id not in results]
        if not left:
            return None
        has_begun = len(left) < len(own)
        if has_begun and int(digest(f"{player.id} {len(results)}"), 16) % _ONE_FOIL_IN == 0:
            left = [each for each in self.foils if each.id not in results] or left
        level = _level(is_right for key, is_right in results.items() if key in own)
        steps = {difficulty: abs(index - level) for index, difficulty in enumerate(Difficulty)}
        return min(left, key=lambda each: (steps[each.difficulty], digest(player.id + each.id)))

    def _at_difficulty(self) -> list[BankPuzzle]:
        return [one for one in bank.shipped().values() if self.difficulty in (None, one.difficulty)]

    def _is_on_topic(self, puzzle: BankPuzzle) -> bool:
        return self.topic_name in ("", puzzle.theme, puzzle.principle)


def _level(results: Iterable[bool]) -> int:
    """The index of a difficulty: up after a run of right answers, and down after a miss."""
    level = run = 0
    for is_right in results:
        run += 1
        if not is_right:
            level, run = max(level - 1, 0), 0
        elif run == _RIGHT_ANSWERS_TO_RISE:
            level, run = min(level + 1, len(Difficulty) - 1), 0
    return level


async def results_of(database: Database, player: Player) -> Results:
    query = (
        sa.select(bank_answers.c.puzzle, bank_answers.c.is_right)
        .where(bank_answers.c.player.in_(player.ids))
        .order_by(bank_answers.c.at, bank_answers.c.puzzle)
    )
    results: dict[str, bool] = {}
    for key, is_right in await database.run(lambda connection: connection.execute(query).all()):
        results.setdefault(key, is_right)
    return results


async def note_first_answer(
    database: Database, player: Player, puzzle: BankPuzzle, action: str
) -> bool:
    """Whether this was the first. A wrong one joins the player's mistakes."""
    is_right, now = action == puzzle.answer, time.time()
    this = bank_answers.c.player.in_(player.ids), bank_answers.c.puzzle == puzzle.id

    def insert(connection: sa.Connection) -> bool:
        if connection.scalar(sa.select(bank_answers.c.puzzle).where(*this)):
            return False
        row = {"player": player.id, "puzzle": puzzle.id, "is_right": is_right, "at": now}
        connection.execute(bank_answers.insert(), row)
        if not is_right:
            puzzles.add_missed(connection, player, puzzle.view, action, now)
        return True

    with suppress(sa.exc.IntegrityError):  # Another tab has just answered.
        return await database.run(insert)
    return False
