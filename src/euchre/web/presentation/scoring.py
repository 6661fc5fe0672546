"""The score in words: the goal, the score sheet, and the summary of a deal or a game."""

from collections.abc import Sequence
from functools import lru_cache

from euchre.language import Translator
from euchre.rules import Outcome, OutcomeKind, Team, View, describe_trump
from euchre.web.presentation.faces import Json
from euchre.web.presentation.perspective import Perspective


def goal(view: View, t: Translator) -> str:
    if view.rules.num_deals:
        return t(
            "Deal {number} of {count}", number=view.deals_played + 1, count=view.rules.num_deals
        )
    return t("Game to {points}", points=view.rules.target_score)


def score_sheet(
    deals: Sequence[tuple[int, Outcome]], score: Sequence[int], perspective: Perspective
) -> list[Json]:
    """A row for each deal. The totals count back from `score`, since not all games start at 0."""
    rows = []
    us, them = perspective.ordered(score)
    for dealer, outcome in reversed(deals):
        row = _row(dealer, outcome, perspective)
        rows.append(row | {"totals": [us, them]})
        us, them = us - row["points"][0], them - row["points"][1]
    return rows[::-1]


@lru_cache(maxsize=8192)
def _row(dealer: int, outcome: Outcome, perspective: Perspective) -> Json:
    return {
        "text": _headline(outcome, perspective),
        "dealt": perspective.t("{name} dealt", name=perspective.names[dealer]),
        "points": perspective.ordered(outcome.points),
    }


def _headline(outcome: Outcome, perspective: Perspective) -> str:
    t = perspective.t
    if outcome.makers is None:
        return t("Redeal") if outcome.kind is OutcomeKind.REDEAL else t("Everybody passed")
    team = perspective.team_names[outcome.makers]
    if outcome.kind is OutcomeKind.EUCHRE:
        return t("{team} were euchred", team=team)
    if outcome.kind is OutcomeKind.MADE:
        return t("{team} made it", team=team)
    if outcome.alone:
        return t("{team} took all five alone", team=team)
    return t("{team} took all five", team=team)


def summary(view: View, perspective: Perspective) -> Json | None:
    outcome = view.outcome
    if outcome is None:
        return None
    standing = view.standing
    title, winner = _headline(outcome, perspective), outcome.winner
    if standing.is_over:
        winner = standing.winner
        title = _verdict(winner, perspective)
    if winner is None or perspective.viewer is None:
        mood = "even"
    else:
        mood = "won" if winner is perspective.viewer.team else "lost"
    return {
        "title": title,
        "lines": _account(view, outcome, perspective),
        "points": perspective.ordered(outcome.points),
        "mood": mood,
        "game_over": standing.is_over,
    }


def _verdict(winner: Team | None, perspective: Perspective) -> str:
    if winner is None:
        return perspective.t("The game is a draw")
    return perspective.t("{team} won the game!", team=perspective.team_names[winner])


def _account(view: View, outcome: Outcome, perspective: Perspective) -> list[str]:
    t, names = perspective.t, perspective.names
    if outcome.kind is OutcomeKind.REDEAL:
        name = names[view.history[-1].seat]
        return [
            t(
                "{name} showed {cards}, so the cards are dealt again.",
                name=name,
                cards=view.redeal_hand,
            )
        ]
    if view.maker is None or outcome.winner is None:
        return [t("Nobody named trump, so nobody scores.")]
    fields = {"name": names[view.maker], "suit": describe_trump(view.trump, t)}
    lines = [
        t("{name} called {suit} and went alone.", **fields)
        if view.alone
        else t("{name} called {suit}.", **fields)
    ]
    if view.lone_defender is not None:
        lines.append(t("{name} chose to defend alone.", name=names[view.lone_defender]))
    team = outcome.winner
    lines.append(
        t.plural(
            "{team} took {tricks} tricks and scored {count} point.",
            "{team} took {tricks} tricks and scored {count} points.",
            outcome.points[team],
            team=perspective.team_names[team],
            tricks=outcome.tricks[team],
        )
    )
    return lines
