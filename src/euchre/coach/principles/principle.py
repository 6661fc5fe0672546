"""What a principle is, and what it says about one position."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from euchre.coach.wording import Phrase, say
from euchre.language import ENGLISH, N_, Translator
from euchre.rules import Action


class Theme(StrEnum):
    CALLING = "calling"
    PASSING = "passing"
    SCORE = "score"
    LONERS = "loners"
    DISCARDING = "discarding"
    LEADING = "leading"
    DEFENDING = "defending"
    AGAINST_LONERS = "against_loners"
    FOLLOWING = "following"
    KEEPING = "keeping"

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_THEME_NAMES[self])


_THEME_NAMES = {
    Theme.CALLING: N_("When to call"),
    Theme.PASSING: N_("When to pass"),
    Theme.SCORE: N_("Bidding to the score"),
    Theme.LONERS: N_("When to go alone"),
    Theme.DISCARDING: N_("The dealer's discard"),
    Theme.LEADING: N_("The makers' leads"),
    Theme.DEFENDING: N_("The defenders' leads"),
    Theme.AGAINST_LONERS: N_("Against a loner"),
    Theme.FOLLOWING: N_("Playing to a trick"),
    Theme.KEEPING: N_("What to keep"),
}


@dataclass(frozen=True, slots=True)
class Principle:
    """A rule of thumb, as good players state it."""

    id: str
    theme: Theme
    name: Phrase
    statement: Phrase
    """When it applies, what to do then, and why."""

    def describe(self, translator: Translator = ENGLISH) -> str:
        return self.name.describe(translator)


@dataclass(frozen=True, slots=True)
class Stance:
    """What a principle says in one position. Of the other legal actions it says nothing."""

    principle: Principle
    favoured: tuple[Action, ...]
    opposed: tuple[Action, ...]
    fact: Phrase
    """What makes it apply. `{best}` and `{other}` are left open, for one action of each kind."""

    def separates(self, better: Action, worse: Action) -> bool:
        return better in self.favoured and worse in self.opposed


class Split(NamedTuple):
    """A stance without its principle. It counts only if there are actions on both sides."""

    favoured: Iterable[Action]
    opposed: Iterable[Action]
    fact: Phrase


Facts = TypeVar("Facts")
Condition = Callable[[Facts], Split | None]


class Chapter(Generic[Facts]):
    """The principles for one kind of decision, the most specific first."""

    def __init__(self) -> None:
        self.conditions: dict[Principle, Condition[Facts]] = {}

    def principle(
        self, id: str, theme: Theme, name: str, statement: str
    ) -> Callable[[Condition[Facts]], Condition[Facts]]:
        """Adds a principle, whose condition is the function that follows."""

        def add(condition: Condition[Facts]) -> Condition[Facts]:
            self.conditions[Principle(id, theme, say(name), say(statement))] = condition
            return condition

        return add

    def stances(self, facts: Facts) -> list[Stance]:
        found = []
        for principle, condition in self.conditions.items():
            if split := condition(facts):
                favoured, opposed = tuple(split.favoured), tuple(split.opposed)
                if favoured and opposed:
                    found.append(Stance(principle, favoured, opposed, split.fact))
        return found
