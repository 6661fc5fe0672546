"""How a deal ended, and what it scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.forms import FORMS, FOUR_HANDED
from euchre.rules.ruleset import Rules
from euchre.rules.scoring import TRICKS_TO_MAKE, MakersTricks
from euchre.rules.seats import Team


class OutcomeKind(StrEnum):
    MADE = "made"
    MARCH = "march"
    EUCHRE = "euchre"
    PASSED_OUT = "passed_out"
    REDEAL = "redeal"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The end of a deal. `points` and `tricks` are by team; `alone` is about the maker.

    In Bid Euchre, `bid` is the number of tricks that the makers needed.
    """

    kind: OutcomeKind
    points: tuple[int, ...] = (0, 0)
    tricks: tuple[int, ...] = (0, 0)
    makers: Team | None = None
    alone: bool = False
    bid: int | None = field(default=None, repr=False)
    form: str = field(default=FOUR_HANDED, repr=False)

    @classmethod
    def unplayed(cls, rules: Rules, kind: OutcomeKind) -> Outcome:
        """A deal that was passed out, or given up for a redeal."""
        nothing = (0,) * len(rules.teams)
        return cls(kind, nothing, nothing, form=rules.form)

    @classmethod
    def from_tricks(
        cls,
        rules: Rules,
        makers: Team,
        maker_tricks: int,
        *,
        alone: bool = False,
        lone_defender: bool = False,
        bid: int | None = None,
        tricks: Sequence[int] | None = None,
    ) -> Outcome:
        """Score a deal that was played out.

        `tricks`, by team, says how two defenders who keep their own scores shared theirs. Without
        it the first is given them all, which changes no points.
        """
        form, makers = FORMS[rules.form], rules.teams[makers]
        if not form.has_upcard:
            bid = form.hand_size if alone else bid or rules.min_bid
        result = MakersTricks(maker_tricks, bid or TRICKS_TO_MAKE, alone, lone_defender)
        if maker_tricks == form.hand_size:
            kind = OutcomeKind.MARCH
        else:
            kind = OutcomeKind.MADE if maker_tricks >= result.needed else OutcomeKind.EUCHRE
        ours, theirs = form.points(rules, result)
        points = tuple(ours if team is makers else theirs for team in form.teams)
        if tricks is None:
            taken = {makers: maker_tricks, makers.others[0]: form.hand_size - maker_tricks}
            tricks = [taken.get(team, 0) for team in form.teams]
        return cls(kind, points, tuple(tricks), makers, alone, bid, form.name)

    @property
    def winners(self) -> tuple[Team, ...]:
        """The makers if they made it, or else every other team. Nobody if it was not played."""
        teams = FORMS[self.form].teams
        if self.makers is None:
            return tuple(team for team in teams if self.points[team])
        makers = teams[self.makers]
        return makers.others if self.kind is OutcomeKind.EUCHRE else (makers,)

    @property
    def winner(self) -> Team | None:
        """The team that won the deal; the first of `winners` where two defenders did."""
        return next(iter(self.winners), None)

    def describe(
        self, translator: Translator = ENGLISH, *, team_names: Sequence[str] | None = None
    ) -> str:
        """`team_names`, by team, are put in the place of "North-South" and "East-West"."""
        t, form, team = translator, FORMS[self.form], self.winner
        if team is None:
            passed_once = self.kind is OutcomeKind.PASSED_OUT and not form.has_upcard
            return t(_NO_BID if passed_once else _SENTENCES[self.kind])
        if self.bid is not None and self.makers is not None:
            team = self.makers
            sentence = _OF_A_BID[self.kind is OutcomeKind.EUCHRE, self.alone]
        elif self.alone and self.kind is OutcomeKind.MARCH:
            sentence = _LONE_MARCH
        elif len(self.winners) > 1:
            sentence = _EUCHRED_BY_TWO
        else:
            sentence = (_SENTENCES if form.has_loners else _OF_ONE_PLAYER)[self.kind]
        names = team_names or [each.describe(t) for each in form.teams]
        opponents = team.others[-1]
        return t(
            sentence,
            team=names[team],
            ally=names[team.others[0]],
            opponents=names[opponents],
            bid=self.bid,
            tricks=self.tricks[team],
            points=t.plural("{count} point", "{count} points", abs(self.points[team])),
            theirs=self.points[opponents],
        )

    def __str__(self) -> str:
        return self.describe()


_LONE_MARCH = N_("{team} take all five tricks alone: {points}")
_SENTENCES = {
    OutcomeKind.MADE: N_("{team} take {tricks} tricks: {points}"),
    OutcomeKind.MARCH: N_("{team} take all five tricks: {points}"),
    OutcomeKind.EUCHRE: N_("{opponents} are euchred: {points} to {team}"),
    OutcomeKind.PASSED_OUT: N_("Everybody passed twice: no score"),
    OutcomeKind.REDEAL: N_("A redeal was claimed: the same dealer deals again"),
}
_OF_ONE_PLAYER = {
    OutcomeKind.MADE: N_("{team} takes {tricks} tricks: {points}"),
    OutcomeKind.MARCH: N_("{team} takes all five tricks: {points}"),
    OutcomeKind.EUCHRE: N_("{opponents} is euchred: {points} to {team}"),
}
_EUCHRED_BY_TWO = N_("{opponents} is euchred: {points} each to {team} and {ally}")
_NO_BID = N_("Everybody passed: no score")
# By whether the makers fell short, and whether they were alone.
_OF_A_BID = {
    (False, False): N_("{team} bid {bid} and take {tricks}: {points}, and {theirs} to {opponents}"),
    (False, True): N_("{team} take all six tricks alone: {points}"),
    (True, False): N_(
        "{team} bid {bid} but take {tricks}: they lose {points}, and {opponents} score {theirs}"
    ),
    (True, True): N_(
        "{team} go alone but take {tricks}: they lose {points}, and {opponents} score {theirs}"
    ),
}
