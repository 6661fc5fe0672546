"""The score in words: the goal, the score sheet, and the summary of a deal or a game."""

from collections.abc import Sequence
from functools import lru_cache

from euchre.language import N_, Translator
from euchre.rules import Outcome, OutcomeKind, Standing, Team, View, describe_trump
from euchre.web.presentation.faces import Json
from euchre.web.presentation.perspective import Perspective


def goal(before: Standing, t: Translator) -> str:
    """From how the game stood before the deal."""
    rules = before.rules
    if rules.num_deals:
        return t("Deal {number} of {count}", number=before.deals_played + 1, count=rules.num_deals)
    return t("Game to {points}", points=rules.target_score)


def score_sheet(
    deals: Sequence[tuple[int, Outcome]], standing: Standing, perspective: Perspective
) -> list[Json]:
    """A row for each deal. Totals count back from `standing`, since not all games start at 0."""
    rows = []
    for dealer, outcome in reversed(deals):
        row = _row(dealer, outcome, perspective)
        rows.append(row | {"totals": perspective.ordered(standing.score)})
        standing = standing.before(outcome)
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
    if outcome.kind is OutcomeKind.MADE:
        return t("{team} made it", team=team)
    if outcome.bid is not None:
        if outcome.kind is OutcomeKind.EUCHRE:
            return t("{team} fell short", team=team)
        return (
            t("{team} took all six alone", team=team)
            if outcome.alone
            else t("{team} took all six", team=team)
        )
    if outcome.kind is OutcomeKind.EUCHRE:
        maker, *partners = outcome.makers.seats
        if partners or maker is perspective.viewer:
            return t("{team} were euchred", team=team)
        return t("{name} was euchred", name=team)
    if outcome.alone:
        return t("{team} took all five alone", team=team)
    return t("{team} took all five", team=team)


def summary(view: View, perspective: Perspective) -> Json | None:
    outcome = view.outcome
    if outcome is None:
        return None
    standing = view.standing
    title, winners = _headline(outcome, perspective), outcome.winners
    lines = _account(view, outcome, perspective)
    if standing.is_over:
        winners = () if standing.winner is None else (standing.winner,)
        title = _verdict(standing.winner, perspective)
        lines += _why_it_ended(standing, perspective)
    if not winners or perspective.viewer is None:
        mood = "even"
    else:
        mood = "won" if perspective.viewer.team in winners else "lost"
    return {
        "title": title,
        "lines": lines,
        "points": perspective.ordered(outcome.points),
        "mood": mood,
        "game_over": standing.is_over,
    }


def _verdict(winner: Team | None, perspective: Perspective) -> str:
    if winner is None:
        return perspective.t("The game is a draw")
    return perspective.t("{team} won the game!", team=perspective.team_names[winner])


def _why_it_ended(standing: Standing, perspective: Perspective) -> list[str]:
    """A sentence, where the score alone does not show who has won."""
    t, target, winner = perspective.t, standing.rules.target_score, standing.winner
    if target is None or winner is None:
        return []
    score = standing.score
    if score[winner] < target:
        loser = perspective.team_names[winner.others[0]]
        return [t("{team} fell to −{points}, which loses the game.", team=loser, points=target)]
    if all(score[other] < score[winner] for other in winner.others):
        return []
    if standing.rules.has_upcard:
        return [t("With equal totals, the first clockwise from the maker wins.")]
    return [t("When both teams reach {points}, the makers win.", points=target)]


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
        if view.upcard is None:
            return [t("Nobody bid, so nobody scores.")]
        return [t("Nobody named trump, so nobody scores.")]
    fields = {"name": names[view.maker], "suit": describe_trump(view.trump, t, low=view.low)}
    if view.alone:
        lines = [t("{name} called {suit} and went alone.", **fields)]
    elif outcome.bid is not None:
        lines = [t("{name} bid {tricks} and called {suit}.", tricks=outcome.bid, **fields)]
    else:
        lines = [t("{name} called {suit}.", **fields)]
    if outcome.bid is not None:
        teams = (view.maker.team, *view.maker.team.others)
        return lines + [_by_the_trick(team, outcome, perspective) for team in teams]
    if len(outcome.winners) > 1:
        first, second = (
            perspective.team_names[team] for team in perspective.teams if team in outcome.winners
        )
        sentence = N_("{first} and {second} took {tricks} tricks and scored {points} points each.")
        tricks = sum(outcome.tricks[team] for team in outcome.winners)
        points = outcome.points[outcome.winner]
        return [*lines, t(sentence, first=first, second=second, tricks=tricks, points=points)]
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


def _by_the_trick(team: Team, outcome: Outcome, perspective: Perspective) -> str:
    t, points = perspective.t, outcome.points[team]
    if outcome.tricks[team] == points == 0:
        return t("{team} took no trick.", team=perspective.team_names[team])
    gain = N_("{team} took {tricks} and scored {points}.")
    loss = N_("{team} took {tricks} and lost {points}.")
    return t(
        loss if points < 0 else gain,
        team=perspective.team_names[team],
        tricks=t.plural("{count} trick", "{count} tricks", outcome.tricks[team]),
        points=t.plural("{count} point", "{count} points", abs(points)),
    )
