"""How a deal ended, and what it scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.cards import HAND_SIZE
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Team

_TRICKS_TO_MAKE = 3


class OutcomeKind(StrEnum):
    MADE = "made"
    MARCH = "march"
    EUCHRE = "euchre"
    PASSED_OUT = "passed_out"
    REDEAL = "redeal"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The end of a deal. `points` and `tricks` are by team; `alone` is about the maker."""

    kind: OutcomeKind
    points: tuple[int, int] = (0, 0)
    tricks: tuple[int, int] = (0, 0)
    makers: Team | None = None
    alone: bool = False

    @classmethod
    def from_tricks(
        cls,
        rules: Rules,
        makers: Team,
        maker_tricks: int,
        *,
        alone: bool = False,
        lone_defender: bool = False,
    ) -> Outcome:
        """Score a deal that was played out."""
        if maker_tricks == HAND_SIZE:
            kind, points = OutcomeKind.MARCH, (4 if alone else 2, 0)
        elif maker_tricks >= _TRICKS_TO_MAKE:
            kind, points = OutcomeKind.MADE, (1, 0)
        elif lone_defender or (rules.super_euchre and maker_tricks == 0):
            kind, points = OutcomeKind.EUCHRE, (0, 4)
        else:
            kind, points = OutcomeKind.EUCHRE, (0, rules.loner_euchred_score if alone else 2)
        tricks = (maker_tricks, HAND_SIZE - maker_tricks)
        if makers != Team.NORTH_SOUTH:
            points, tricks = (points[1], points[0]), (tricks[1], tricks[0])
        return cls(kind, points, tricks, Team(makers), alone)

    @property
    def winner(self) -> Team | None:
        """The team that scores."""
        return next((team for team in Team if self.points[team]), None)

    def describe(
        self, translator: Translator = ENGLISH, *, team_names: Sequence[str] | None = None
    ) -> str:
        """`team_names`, by team, are put in the place of "North-South" and "East-West"."""
        team = self.winner
        if team is None:
            return translator(_SENTENCES[self.kind])
        lone_march = self.alone and self.kind is OutcomeKind.MARCH
        names = team_names or [each.describe(translator) for each in Team]
        return translator(
            _LONE_MARCH if lone_march else _SENTENCES[self.kind],
            team=names[team],
            opponents=names[team.other],
            tricks=self.tricks[team],
            points=translator.plural("{count} point", "{count} points", self.points[team]),
        )

    def __str__(self) -> str:
        return self.describe()


def counts_as_played(outcome: Outcome | None) -> bool:
    """Whether a deal is one of a fixed number. One that is passed out is, but a redeal is not."""
    return outcome is not None and outcome.kind is not OutcomeKind.REDEAL


_LONE_MARCH = N_("{team} take all five tricks alone: {points}")
_SENTENCES = {
    OutcomeKind.MADE: N_("{team} take {tricks} tricks: {points}"),
    OutcomeKind.MARCH: N_("{team} take all five tricks: {points}"),
    OutcomeKind.EUCHRE: N_("{opponents} are euchred: {points} to {team}"),
    OutcomeKind.PASSED_OUT: N_("Everybody passed twice: no score"),
    OutcomeKind.REDEAL: N_("A redeal was claimed: the same dealer deals again"),
}
