"""All that follows from one transcript: its steps, its hands, its outcome and its faults."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from euchre.language import N_, Message
from euchre.records.problems import Problem
from euchre.records.replay.audit import audit
from euchre.records.replay.holdings import Holdings
from euchre.records.replay.transcript import Exchange, Transcript
from euchre.records.replay.walk import Step, Walk
from euchre.rules import ActionKind, Card, Outcome, Rank, Rules, Seat
from euchre.rules.actions import CARDS_UNDER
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
    known = _as_written(transcript, rules)
    if not known.errors or not (rules.go_under or rules.farmers_hand):
        return known
    # To EGN, a farmer's hand may also be a swap with the kitty, and a swap need not be recorded.
    rules = rules.replace(go_under=rules.go_under or "mixed")
    if any(exchange.sender is None for exchange in transcript.course.exchanges):
        return _as_written(transcript, rules) if rules != known.rules else known
    for swap in _unrecorded_swaps(known.holdings, rules):
        course = replace(transcript.course, exchanges=(*transcript.course.exchanges, swap))
        if not (swapped := _as_written(replace(transcript, course=course), rules)).errors:
            template = N_("This hand uses cards from the kitty, so it is taken to have gone under.")
            warning = Problem("went_under", Message(template), seat=swap.receiver)
            return replace(swapped, warnings=(*swapped.warnings, warning))
    return known


def _unrecorded_swaps(holdings: Holdings, rules: Rules) -> Iterator[Exchange]:
    """For each seat that could go under and uses cards that nobody was dealt, what it took."""
    dealt = {holdings.upcard, *(card for hand in holdings.listed for card in hand)}
    kitty = [card for card in rules.deck if card not in dealt]
    for seat, hand, flow in zip(Seat, holdings.listed, holdings.flows, strict=True):
        taken = [card for card in flow.departures if card in kitty]
        low = sum(card.rank <= Rank.TEN for card in hand) + HAND_SIZE - len(hand)
        if hand and 0 < len(taken) <= CARDS_UNDER <= low:
            words = [
                *map(str, kitty if len(kitty) == CARDS_UNDER else taken),
                *["Xx"] * CARDS_UNDER,
            ]
            yield Exchange(None, seat, tuple(words[:CARDS_UNDER]))


def _as_written(transcript: Transcript, rules: Rules) -> Reconstruction:
    walk = Walk(transcript, rules)
    holdings = Holdings(
        walk.steps[: walk.certain_steps], _listed_hands(transcript, walk), walk.upcard, walk.taken
    )
    warnings = [*walk.warnings, *_warnings_about_words(walk)]
    if discard := _forbidden_upcard_discard(holdings):
        lenient = _as_written(transcript, rules.replace(dealer_may_discard_upcard=True))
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
