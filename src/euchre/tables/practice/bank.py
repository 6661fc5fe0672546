"""The shipped puzzles, which tools/puzzle_bank.py makes. Each has exactly one best answer."""

import csv
from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from euchre.coach.principles import Theme
from euchre.language import ENGLISH, N_, Translator
from euchre.tables.identity import digest

SHIPPED = Path(__file__).with_name("bank.csv")


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_DIFFICULTY_NAMES[self])


_DIFFICULTY_NAMES = dict(zip(Difficulty, (N_("Easy"), N_("Medium"), N_("Hard")), strict=True))


@dataclass(frozen=True, order=True)
class BankPuzzle:
    view: str
    answer: str
    theme: Theme
    #: An id, which need not be in the catalogue: the puzzle then stands on its theme alone.
    principle: str
    difficulty: Difficulty

    @cached_property
    def id(self) -> str:
        return digest(self.view)


def read(path: Path) -> list[BankPuzzle]:
    with path.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return [
        BankPuzzle(view, answer, Theme(theme), principle, Difficulty(difficulty))
        for view, answer, theme, principle, difficulty in rows
    ]


def write(path: Path, puzzles: Iterable[BankPuzzle]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        heading = [field.name for field in fields(BankPuzzle)]
        csv.writer(file, lineterminator="\n").writerows([heading, *map(astuple, sorted(puzzles))])


@cache
def shipped() -> dict[str, BankPuzzle]:
    """By id."""
    return {puzzle.id: puzzle for puzzle in read(SHIPPED)}
