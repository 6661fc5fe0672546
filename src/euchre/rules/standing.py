"""How a game stands: the score, the deals played, whether it is over, and who has won."""

from __future__ import annotations

from dataclasses import dataclass
from operator import sub

from euchre.rules.forms import FORMS
from euchre.rules.outcome import Outcome, OutcomeKind
from euchre.rules.ruleset import Rules
from euchre.rules.scoring import sole_leader
from euchre.rules.seats import Team


@dataclass(frozen=True, slots=True)
class Standing:
    """A game between two deals. `score` is by team."""

    rules: Rules
    score: tuple[int, ...]
    deals_played: int = 0
    """A deal that was passed out counts, but a redeal does not."""
    last_makers: Team | None = None
    """The makers of the last deal, which decide a game where two reach the target together."""

    def after(self, outcome: Outcome | None) -> Standing:
        """The standing once a deal has ended so. None, an unfinished deal, changes nothing."""
        if outcome is None or outcome.kind is OutcomeKind.REDEAL:
            return self
        score = tuple(map(sum, zip(self.score, outcome.points, strict=True)))
        return Standing(self.rules, score, self.deals_played + 1, outcome.makers)

    def before(self, outcome: Outcome) -> Standing:
        """The standing before the last deal, which ended so. Earlier makers are not known."""
        if outcome.kind is OutcomeKind.REDEAL:
            return self
        score = tuple(map(sub, self.score, outcome.points))
        return Standing(self.rules, score, self.deals_played - 1)

    def needed(self, team: int) -> int | None:
        """The points that a team lacks to reach the target; None in a game of fixed length."""
        target = self.rules.target_score
        return None if target is None else target - self.score[team]

    @property
    def deals_left(self) -> int | None:
        """How many deals are still to be played; None in a game to a target."""
        length = self.rules.num_deals
        return None if length is None else max(length - self.deals_played, 0)

    @property
    def is_over(self) -> bool:
        target = self.rules.target_score
        if target is None:
            return self.deals_left == 0
        # Only Bid Euchre has scores below zero, and falling to minus the target loses it.
        return max(map(abs, self.score)) >= target

    @property
    def winner(self) -> Team | None:
        """The team that has won; None before the end, and after a draw."""
        if not self.is_over:
            return None
        form, target = FORMS[self.rules.form], self.rules.target_score
        if target is None:
            winner = sole_leader(self.score)
        else:
            winner = form.winner(self.score, target, self.last_makers)
        return None if winner is None else form.teams[winner]
