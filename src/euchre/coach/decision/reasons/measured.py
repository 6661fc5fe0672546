"""Sentences about what the rollouts measured."""

import math
from typing import NamedTuple

from euchre.coach.decision.advice import Ending
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.estimates import estimate
from euchre.coach.wording import Phrase, Text, doing, say, score_line, text
from euchre.language import N_
from euchre.language.numbers import Percent, Points
from euchre.rules import Action, ActionKind, View

# A second difference is mentioned when it weighs at least this much beside the first.
_WORTH_MENTIONING = 0.25

# Each ending that is not the makers' single point: over an upcard, and after an auction.
_CHANCES = {
    Ending.MARCH: (N_("the chance of taking every trick"),) * 2,
    Ending.EUCHRED: (N_("the risk of being euchred"), N_("the risk of being set")),
    Ending.EUCHRE: (N_("the chance of euchring the maker"), N_("the chance of setting the bid")),
    Ending.THEIR_MARCH: (N_("the risk of losing every trick"),) * 2,
}
_NOTABLE_TRICKS = 0.05


class _Difference(NamedTuple):
    gain: float  # what it is worth at this score
    ending: Ending
    a: Percent
    b: Percent


def compare(analysis: Analysis, best: Action, other: Action) -> Text:
    """The differences that matter most, between two actions that leave the same team as makers."""
    view = analysis.view
    differences = sorted(_clear_differences(analysis, best, other), reverse=True)
    if not differences or differences[0].gain <= 0:
        return text(_tricks(analysis, best, other), averages(analysis, best, other))
    main, *rest = differences
    phrases = [
        say(
            N_("With {best} {chance} is {a}, against {b} with {other}.")
            if best.kind is ActionKind.PLAY
            else N_("By {best} {chance} is {a}, against {b} by {other}."),
            best=doing(best, view),
            other=doing(other, view),
            **_figures(main, view),
        )
    ]
    for each in rest:
        if abs(each.gain) >= _WORTH_MENTIONING * main.gain:
            also = N_("{chance} speaks for it too: {a} against {b}.")
            price = N_("That outweighs the difference in {chance}: {a} against {b}.")
            phrases.append(say(also if each.gain > 0 else price, **_figures(each, view)))
    return text(*phrases, score_decides(analysis, best, other))


def _figures(difference: _Difference, view: View) -> dict[str, object]:
    chance = say(_CHANCES[difference.ending][not view.rules.has_upcard])
    return {"chance": chance, "a": difference.a, "b": difference.b}


def _tricks(analysis: Analysis, best: Action, other: Action) -> Phrase | None:
    """For Bid Euchre, where every trick is a point."""
    view = analysis.view
    if view.bidder is None:
        return None
    a, b = (float(analysis.makers_tricks(each).mean()) for each in (best, other))
    if view.bidder.team is not analysis.seat.team:
        a, b = view.rules.hand_size - a, view.rules.hand_size - b
    if a - b < _NOTABLE_TRICKS:
        return None
    return say(
        N_("Every trick counts, and {best} brings {a} on average, against {b} for {other}."),
        best=doing(best, view),
        other=doing(other, view),
        a=Points(a, signed=False),
        b=Points(b, signed=False),
    )


def averages(analysis: Analysis, best: Action, other: Action) -> Phrase:
    """The plain result, for when no single ending explains it."""
    names = {"best": doing(best, analysis.view), "other": doing(other, analysis.view)}
    if analysis.by_points or analysis.points_gap(best, other).mean >= 0.01:
        return say(
            N_("{best} averages {a} points, against {b} for {other}."),
            a=Points(float(analysis.points(best).mean())),
            b=Points(float(analysis.points(other).mean())),
            **names,
        )
    return say(
        N_("{best} wins the game {a} of the time, against {b} for {other}."),
        a=Percent(float(analysis.chances(best).mean()), 1),
        b=Percent(float(analysis.chances(other).mean()), 1),
        **names,
    )


def near_tie(analysis: Analysis, best: Action, other: Action) -> Phrase:
    names = {"best": doing(best, analysis.view), "other": doing(other, analysis.view)}
    if (analysis.points(best) == analysis.points(other)).all():
        return say(N_("{best} and {other} scored the same on every deal that was tried."), **names)
    if not analysis.by_points and (analysis.chances(best) == analysis.chances(other)).all():
        return say(N_("At this score, {best} and {other} win the game equally often."), **names)
    gap = analysis.gap(best, other)
    most = abs(gap.mean) + gap.margin()
    if analysis.by_points:
        bound = N_("{best} and {other} differ by less than {most} points.")
        return say(bound, most=Points(math.ceil(100 * most) / 100, signed=False), **names)
    bound = N_("{best} and {other} differ by less than {most} in winning chance.")
    return say(bound, most=Percent(math.ceil(1000 * most) / 1000, 1), **names)


def score_decides(analysis: Analysis, best: Action, other: Action) -> Phrase | None:
    """Said when the action that wins more games is not the one that scores more points."""
    gap = analysis.points_gap(best, other)
    if analysis.by_points or gap.mean >= 0 or not gap.is_clear:
        return None
    return say(
        N_("{other} would average more points, but at {score} {best} wins more games."),
        best=doing(best, analysis.view),
        other=doing(other, analysis.view),
        score=score_line(analysis.view.score, analysis.seat.team),
    )


def bottom_line(analysis: Analysis, best: Action, other: Action) -> Phrase:
    return score_decides(analysis, best, other) or averages(analysis, best, other)


def percents(one: float, other: float) -> tuple[Percent, Percent]:
    """Two chances, with a decimal if whole numbers would hide or overstate the difference."""
    is_fine = 0 < abs(one - other) < 0.02
    digits = int(is_fine or any(0 < min(each, 1 - each) < 0.005 for each in (one, other)))
    return Percent(one, digits), Percent(other, digits)


def _clear_differences(analysis: Analysis, best: Action, other: Action) -> list[_Difference]:
    found = []
    for ending in _CHANCES:
        with_best, with_other = analysis.ended(best, ending), analysis.ended(other, ending)
        change = estimate(with_best.astype(float) - with_other, surprise=1.0)
        usual = analysis.usual_worth(as_makers=ending in (Ending.MARCH, Ending.EUCHRED))
        gains = with_best * (analysis.worths(best) - usual) - with_other * (
            analysis.worths(other) - usual
        )
        gain = float(gains.mean())
        # A rarer march can gain when it is a loner's; these sentences are not about that.
        agrees = gain * change.mean * (1 if ending.is_ours else -1) > 0
        if change.is_clear and agrees:
            shares = percents(float(with_best.mean()), float(with_other.mean()))
            found.append(_Difference(gain, ending, *shares))
    return found
