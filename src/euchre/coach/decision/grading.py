"""Grades a decision, with more samples the more its grade is in doubt."""

from dataclasses import replace

from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.conclusion import conclude
from euchre.coach.decision.leverage import leverage_at
from euchre.coach.decision.notes import Note, grade_of
from euchre.coach.decision.tempers import UNKNOWN, Tempers
from euchre.rules import Action, View

# A plainly good action stops at the first. An error gets at least the second, so that the figures
# in its reason are sound.
_STAGES = (512, 2048, 8192)


def judge(view: View, played: Action, seed: int = 0, tempers: Tempers = UNKNOWN) -> Note:
    analysis, leverage = Analysis(view, seed, tempers), leverage_at(view)
    rivals = [each for each in analysis.distinct if not analysis.are_equal(each, played)]
    for samples in _STAGES:
        analysis.extend(samples - analysis.samples)
        gaps = [analysis.gap(each, played) for each in rivals]
        least = max((gap.mean - gap.margin(len(rivals)) for gap in gaps), default=0.0)
        most = max((gap.mean + gap.margin() for gap in gaps), default=0.0)
        lowest, highest = (grade_of(loss, analysis.by_points, view.rules) for loss in (least, most))
        likely = max((gap.mean for gap in gaps), default=0.0)
        # With a long lead a bad play costs little, but it is an error all the same.
        may_be_error = highest or (leverage and grade_of(likely / leverage, True, view.rules))
        if lowest is highest and (not may_be_error or samples > _STAGES[0]):
            break
    advice = replace(conclude(analysis, played), tempers=tempers)
    margin = analysis.gap(advice.best.action, played).margin(len(rivals))
    return Note(advice, played, margin, leverage=leverage)
