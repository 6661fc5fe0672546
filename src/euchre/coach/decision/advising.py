"""Asking the coach about one decision. The engine is imported on the first call."""

from collections.abc import Callable
from dataclasses import replace

from euchre.bots.bot import choices
from euchre.bots.warm_up import engine_is_ready
from euchre.coach.decision.advice import Advice
from euchre.coach.decision.notes import Note
from euchre.coach.decision.tempers import UNKNOWN, Tempers
from euchre.language import N_, EuchreError
from euchre.rules import Action, Card, Rules, View
from euchre.rules.ruleset import BASE_RULES

DEFAULT_SAMPLES = 3200
"""How many deals each action is played out on."""

MIN_SAMPLES, MAX_SAMPLES = 128, 1_000_000
_BATCH = 640
_LONG_RUN = 50_000  # batches grow with the run, since each one copies the results so far


def advise(
    view: View,
    samples: int = DEFAULT_SAMPLES,
    *,
    seed: int = 0,
    progress: Callable[[int], object] | None = None,
    tempers: Tempers = UNKNOWN,
) -> Advice:
    """Value each legal action of a view whose turn it is. The same arguments give the same advice.

    `samples` is rounded up to a multiple of 32, and to at least 128. `progress` is called with the
    number of samples in each batch that is done. `tempers` says how the other three bid.
    """
    choices(view)
    if not 1 <= samples <= MAX_SAMPLES:
        raise EuchreError(
            "bad_samples",
            N_("The number of samples must be from 1 to {most}, not {samples}."),
            most=MAX_SAMPLES,
            samples=samples,
        )
    from euchre.coach.decision.analysis import Analysis
    from euchre.coach.decision.conclusion import conclude
    from euchre.coach.decision.other_tables import other_tables

    analysis, samples = Analysis(view, seed, tempers), max(samples, MIN_SAMPLES)
    while analysis.samples < samples:
        batch = min(_BATCH * (1 + analysis.samples // _LONG_RUN), samples - analysis.samples)
        analysis.extend(batch)
        if progress:
            progress(batch)
    advice = conclude(analysis)
    elsewhere = tuple(other_tables(analysis, advice.best.action, seed))
    return replace(advice, tempers=tempers, other_tables=elsewhere)


def grade(view: View, action: Action | Card | str, *, tempers: Tempers = UNKNOWN) -> Note:
    """Judge an action of the seat on turn. Raises the reason why an illegal one is not allowed."""
    choices(view)
    played = view.check(action)
    from euchre.coach.decision.grading import judge

    return judge(view, played, tempers=tempers)


def is_ready(rules: Rules = BASE_RULES) -> bool:
    """Whether the coach can answer at once. If not, compiling starts in the background."""
    return engine_is_ready(rules)
