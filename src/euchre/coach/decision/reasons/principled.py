"""Reasons that carry over to other deals: the principle, why it applies, and what was measured."""

from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import bids, measured
from euchre.coach.principles import Stance, separating
from euchre.coach.wording import Phrase, Text, doing, say, text
from euchre.language import N_
from euchre.rules import Action


def explain(analysis: Analysis, stance: Stance, best: Action, other: Action) -> Text:
    view, principle = analysis.view, stance.principle
    names = {"best": doing(best, view), "other": doing(other, view)}
    opening = text(
        say(N_("The principle is “{name}”."), name=principle.name),
        say(stance.fact.template, **dict(stance.fact.fields), **names),
    )
    if best.card is None:
        return opening + bids.figures(analysis, best, other, principle.id)
    return opening + measured.compare(analysis, best, other)


def exception(analysis: Analysis, best: Action, other: Action) -> Phrase | None:
    """Said when the worse action is the one that a principle asks for."""
    stance = separating(analysis.view, other, best)
    if stance is None:
        return None
    return say(N_("This is an exception to “{name}”."), name=stance.principle.name)
