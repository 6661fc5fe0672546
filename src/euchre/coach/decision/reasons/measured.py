"""Sentences about what the rollouts measured."""

import math
from typing import NamedTuple

from euchre.coach.decision.advice import Ending
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.estimates import estimate
from euchre.coach.wording import Phrase, Text, doing, say, text
from euchre.language import N_
from euchre.language.numbers import Percent, Points
from euchre.rules import Action, ActionKind

# A second difference is mentioned when it weighs at least this much beside the first.
_WORTH_MENTIONING = 0.25

# For each ending that is not the makers' single point: as the main gain, as a further gain, and as
# the price of the gain.
_SENTENCES = {
    Ending.MARCH: (
        N_("With {best} you take all five tricks {a} of the time, against {b} with {other}."),
        N_("You also take all five tricks more often: {a} against {b}."),
        N_("That outweighs taking all five tricks less often: {a} against {b}."),
    ),
    Ending.EUCHRED: (
        N_("With {best} you are euchred {a} of the time, against {b} with {other}."),
        N_("You are also euchred less often: {a} against {b}."),
        N_("That outweighs being euchred more often: {a} against {b}."),
    ),
    Ending.EUCHRE: (
        N_("With {best} you euchre them {a} of the time, against {b} with {other}."),
        N_("You also euchre them more often: {a} against {b}."),
        N_("That outweighs euchring them less often: {a} against {b}."),
    ),
    Ending.THEIR_MARCH: (
        N_("With {best} they take all five tricks {a} of the time, against {b} with {other}."),
        N_("They also take all five tricks less often: {a} against {b}."),
        N_("That outweighs their taking all five tricks more often: {a} against {b}."),
    ),
}
# The first sentence again, for an action that is not named by a card alone.
_BY_DOING = {
    Ending.MARCH: N_("By {best} you take all five tricks {a} of the time, against {b} by {other}."),
    Ending.EUCHRED: N_("By {best} you are euchred {a} of the time, against {b} by {other}."),
    Ending.EUCHRE: N_("By {best} you euchre them {a} of the time, against {b} by {other}."),
    Ending.THEIR_MARCH: N_(
        "By {best} you let them take all five tricks {a} of the time, against {b} by {other}."
    ),
}


class _Difference(NamedTuple):
    gain: float  # what it is worth at this score
    ending: Ending
    a: Percent
    b: Percent


def compare(analysis: Analysis, best: Action, other: Action) -> Text:
    """The differences that matter most, between two actions that leave the same team as makers."""
    differences = sorted(_clear_differences(analysis, best, other), reverse=True)
    if not differences or differences[0].gain <= 0:
        return text(averages(analysis, best, other))
    main, *rest = differences
    is_play = best.kind is ActionKind.PLAY
    phrases = [
        say(
            _SENTENCES[main.ending][0] if is_play else _BY_DOING[main.ending],
            best=doing(best, analysis.view),
            other=doing(other, analysis.view),
            a=main.a,
            b=main.b,
        )
    ]
    for each in rest:
        if abs(each.gain) >= _WORTH_MENTIONING * main.gain:
            template = _SENTENCES[each.ending][1 if each.gain > 0 else 2]
            phrases.append(say(template, a=each.a, b=each.b))
    return text(*phrases, score_decides(analysis, best, other))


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
    team = analysis.seat.team
    return say(
        N_("{other} would average more points, but at {us}-{them} {best} wins more games."),
        best=doing(best, analysis.view),
        other=doing(other, analysis.view),
        us=analysis.view.score[team],
        them=analysis.view.score[team.other],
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
    for ending in _SENTENCES:
        with_best, with_other = analysis.ended(best, ending), analysis.ended(other, ending)
        change = estimate(with_best.astype(float) - with_other, surprise=1.0)
        usual = analysis.worth_of(1 if ending in (Ending.MARCH, Ending.EUCHRED) else -1)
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
