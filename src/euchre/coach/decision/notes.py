"""The grade of one decision."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from euchre.coach.decision.advice import Advice, Option
from euchre.coach.wording import Text, doing, say, text
from euchre.language import ENGLISH, N_, Translator
from euchre.language.numbers import Percent, Points
from euchre.rules import Action, Phase, Rules, Seat, View
from euchre.rules.ruleset import BASE_RULES


class Grade(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def mark(self) -> str:
        """The sign that EGN and chess use."""
        return _GRADES[self][0]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(_GRADES[self][1])


# The mark, the name, and the least loss: in winning chance, and in points for fixed lengths.
_GRADES = {
    Grade.INACCURACY: ("?!", N_("Inaccuracy"), 0.005, 0.06),
    Grade.MISTAKE: ("?", N_("Mistake"), 0.015, 0.2),
    Grade.BLUNDER: ("??", N_("Blunder"), 0.04, 0.5),
}
_AUCTION_SCALE = 3  # Bid Euchre's points come about three times as fast.


def grade_of(loss: float, by_points: bool, rules: Rules = BASE_RULES) -> Grade | None:
    """The grade for a loss that is known exactly."""
    scale = 1 if rules.has_upcard else _AUCTION_SCALE
    for grade, (_, _, chance, points) in reversed(_GRADES.items()):
        if loss >= (points * scale if by_points else chance):
            return grade
    return None


@dataclass(frozen=True, slots=True)
class Note:
    """One decision, judged on what its seat knew."""

    advice: Advice
    played: Action
    margin: float
    """The 95% margin of `loss`, widened for the best being picked among several estimates."""
    assumptions: Text = field(default_factory=Text)
    """What had to be taken for granted, where a record leaves something out."""
    leverage: float = field(default=0.0, kw_only=True, repr=False)
    """The winning chance that a point is worth at this score; 0 where only points are at stake."""

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def step(self) -> int:
        """The index of this action in the history of its deal."""
        return len(self.view.history)

    @property
    def is_bidding(self) -> bool:
        """False for a card that is played, discarded or given."""
        return self.view.phase not in (Phase.PLAY, Phase.DISCARD, Phase.GIVE)

    @property
    def best(self) -> Action:
        return self.advice.best.action

    @property
    def option(self) -> Option:
        """The option that was taken."""
        return next(each for each in self.advice.options if each.action == self.played)

    @property
    def cost(self) -> float:
        """The winning chance that was lost."""
        return self.option.gap

    @property
    def points_cost(self) -> float:
        return self.option.points_gap

    @property
    def loss(self) -> float:
        """What the grade goes by: `cost`, or `points_cost` in a game of fixed length."""
        return self.points_cost if self.advice.by_points else self.cost

    @property
    def grade(self) -> Grade | None:
        """None for a loss that is small, or within its margin."""
        if self.loss <= self.margin:
            return None
        return grade_of(self.loss, self.advice.by_points, self.view.rules)

    @property
    def normalised_cost(self) -> float:
        """The loss in points' worth, which is much the same for one error at any score."""
        return self.cost / self.leverage if self.leverage else max(self.points_cost, 0.0)

    @property
    def normalised_margin(self) -> float:
        if self.leverage:
            return self.margin / self.leverage
        return self.margin if self.advice.by_points else self.option.points_margin

    @property
    def normalised_grade(self) -> Grade | None:
        """Like `grade`, but by `normalised_cost`: how bad the play was, not how much hung on it."""
        if self.normalised_cost <= self.normalised_margin:
            return None
        return grade_of(self.normalised_cost, True, self.view.rules)

    @property
    def verdict(self) -> Text:
        names = {"played": doing(self.played, self.view), "best": doing(self.best, self.view)}
        if self.option.is_equal:
            return text(say(N_("{played} was best."), **names))
        is_needless_loner = self.played.alone and not self.option.is_close
        if self.loss <= self.margin and not is_needless_loner:
            template = N_("Too close to call between {first} and {last}.")
            return text(say(template, first=names["played"], last=names["best"]))
        if self.grade is None:
            return text(say(N_("{played} was fine, and {best} a shade better."), **names))
        if self.advice.by_points:
            template = N_("{grade}: {played} costs {cost} ± {margin} points; {best} was best.")
            cost, margin = (Points(each, signed=False) for each in (self.loss, self.margin))
            return text(say(template, grade=self.grade, cost=cost, margin=margin, **names))
        template = N_(
            "{grade}: {played} costs {cost} ± {margin} in winning chance; {best} was best."
        )
        sizes = {"cost": Percent(self.loss, 1), "margin": Percent(self.margin, 1)}
        return text(say(template, grade=self.grade, **sizes, **names))

    @property
    def reason(self) -> Text:
        return self.advice.reason if self.option.is_equal else self.option.reason

    @property
    def principle(self) -> str | None:
        """The id of the principle that explains the error, or None."""
        return self.option.principle

    def describe(self, translator: Translator = ENGLISH) -> str:
        return (self.verdict + self.reason + self.assumptions).describe(translator)

    def __str__(self) -> str:
        return self.describe()
