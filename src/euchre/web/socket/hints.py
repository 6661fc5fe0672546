"""The hint at the browser table."""

from collections.abc import Sequence
from typing import Any

from euchre import bots, coach
from euchre.coach.game_review.summary import naming
from euchre.language import Translator
from euchre.rules import View
from euchre.web.presentation import hint_advice


def hint(view: View, t: Translator, effort: float, names: Sequence[str] = ()) -> dict[str, Any]:
    """The coach's advice. Runs in a thread; `effort` falls from 1 as the load rises."""
    t = naming(names, view.rules, t)
    if len(view.legal_actions) == 1:
        return hint_advice(view.legal_actions[0], t)
    if not coach.is_ready(view.rules):
        guess = hint_advice(bots.load("beginner").choose(view), t)
        excuse = t("The coach is still getting ready, so this is only a rule of thumb.")
        return guess | {"lines": [*guess["lines"], {"text": excuse}]}
    advice = coach.advise(view, max(int(coach.DEFAULT_SAMPLES * effort), 1))
    best, why = advice.best, []
    line = {"text": t("Hint: {action}", action=best.label), "value": _worth(advice, best, t)}
    # One rival is all that a phone has room for above the cards.
    if rival := next((each for each in advice.options if not each.is_equal), None):
        why.append({"text": rival.label.describe(t), "value": _worth(advice, rival, t)})
    if reason := advice.verdict + advice.reason if advice.too_close else advice.reason:
        why.append({"text": reason.describe(t)})
    question = t("Too close to call. Why?") if advice.too_close else t("Why?")
    return {"action": str(best.action), "lines": [line], "question": question, "why": why}


def _worth(advice: coach.Advice, option: coach.Option, t: Translator) -> str:
    if advice.by_points:
        return t("{points} points", points=coach.Points(option.points))
    return t("wins {chance} of games", chance=coach.Percent(option.win_chance, 1))
