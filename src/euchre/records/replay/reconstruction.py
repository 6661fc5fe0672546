"""All that follows from one transcript: its steps, its hands, its outcome and its faults."""

from dataclasses import dataclass, replace

from euchre.language import N_, Message
from euchre.records.problems import Problem
from euchre.records.replay.audit import audit
from euchre.records.replay.holdings import Holdings
from euchre.records.replay.transcript import Transcript
from euchre.records.replay.walk import Step, Walk
from euchre.rules import ActionKind, Card, Outcome, Rules, Seat
from euchre.rules.cards import HAND_SIZE
from euchre.rules.state import State


@dataclass(frozen=True, slots=True)
class Reconstruction:
    rules: Rules
    holdings: Holdings
    steps: tuple[Step, ...]
    """The steps that can be shown, which end before the first unknown card in a trick."""
    states: tuple[State, ...]
    """The state before each of `steps` and after the last; none if the upcard is unknown."""
    outcome: Outcome | None
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


def reconstruct(transcript: Transcript, rules: Rules) -> Reconstruction:
    walk = Walk(transcript, rules)
    holdings = Holdings(
        walk.steps[: walk.certain_steps], _listed_hands(transcript, walk), walk.upcard, walk.taken
    )
    warnings = [*walk.warnings, *_warnings_about_words(walk)]
    if discard := _forbidden_upcard_discard(holdings):
        lenient = reconstruct(transcript, rules.replace(dealer_may_discard_upcard=True))
        message = Message(
            N_("The dealer never plays the upcard, {card}, so it counts as discarded."),
            card=walk.upcard,
        )
        warning = Problem("upcard_discarded", message, seat=discard.seat)
        # Where cards are wrong, that is the likelier reason for the upcard's absence.
        extra = () if lenient.errors else (warning,)
        return replace(lenient, warnings=(*lenient.warnings, *extra))
    steps = [*holdings.steps, *walk.steps[len(holdings.steps) :]]
    states = [*(step.state for step in steps), walk.state]
    shown = next(
        (index for index, step in enumerate(steps) if step.is_play and not step.action.cards),
        len(steps),
    )
    return Reconstruction(
        rules,
        holdings,
        tuple(steps[:shown]) if walk.upcard else (),
        tuple(states[: shown + 1]) if walk.upcard else (),
        walk.state.outcome,
        (*walk.errors, *(audit(holdings, rules) if walk.upcard else ())),
        tuple(warnings),
    )


def _listed_hands(transcript: Transcript, walk: Walk) -> list[list[Card]]:
    hands = list(transcript.hands)
    for sender, receiver, cards in transcript.course.exchanges:
        if sender == receiver and len(cards) == HAND_SIZE:
            hands[receiver] = hands[receiver] or cards
    return [[card for word in hands[seat] if (card := walk.words.card(word))] for seat in Seat]


def _forbidden_upcard_discard(holdings: Holdings) -> Step | None:
    for step in holdings.steps:
        is_upcard = step.action.kind is ActionKind.DISCARD and step.action.card is step.state.upcard
        if is_upcard and not step.state.may_discard_upcard:
            return step
    return None


def _warnings_about_words(walk: Walk) -> list[Problem]:
    warnings = []
    if walk.upcard is None:
        message = Message(N_("The upcard is unknown, so the deal is scored but not shown."))
        warnings.append(Problem("upcard_unknown", message))
    if walk.words.guesses_suits:
        message = Message(N_("Suits are written relative to trump, so real ones were chosen."))
        warnings.append(Problem("suits_assumed", message))
    return warnings
