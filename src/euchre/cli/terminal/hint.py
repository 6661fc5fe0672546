"""What `hint` says."""

from euchre import bots, coach
from euchre.cli.terminal.menu import label
from euchre.language import Translator
from euchre.rules import View


def hint(view: View, t: Translator, *, seed: int, wait: bool) -> list[str]:
    """Lines of advice for the seat on turn. Unless `wait`, it never waits for the compiler."""
    if not wait and not coach.is_ready(view.rules):
        action = bots.load("beginner", seed=seed).choose(view)
        return [
            t("Hint: {action}.", action=label(action, view, t)),
            t("That is a rule of thumb: the coach needs a moment more to get ready."),
        ]
    advice = coach.advise(view)
    lines = [t("Hint: {action}.", action=label(advice.best.action, view, t))]
    if advice.too_close:
        lines.append(advice.verdict.describe(t))
    return [*lines, advice.reason.describe(t)]
