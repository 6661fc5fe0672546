"""Finds where a recorded deal breaks the rules. The rules themselves say what is legal."""

from collections.abc import Iterator

from euchre.language import N_, Message
from euchre.records.problems import Problem, message_of
from euchre.records.replay.holdings import Flow, Holdings
from euchre.records.replay.walk import Step
from euchre.rules import ActionKind, Card, IllegalActionError, Rules, Seat, refusals

_NOT_IN_DECK = N_("{card} is not in the deck under these rules.")
_TWICE = N_("{card} appears twice.")


def audit(holdings: Holdings, rules: Rules) -> list[Problem]:
    # A wrong card makes the hands wrong, and so would cause reneges that never happened.
    return (
        list(_faults_in_the_deal(holdings, rules))
        or _causes_only(list(_faults_in_cards_used(holdings, rules)))
        or list(_illegal_actions(holdings, rules))
    )


def _causes_only(faults: list[Problem]) -> list[Problem]:
    """An upcard in the wrong hand also leaves the dealer with a card too many."""
    if any(fault.code == "upcard_misplaced" for fault in faults):
        return [fault for fault in faults if fault.code != "card_not_held"]
    return faults


def _faults_in_the_deal(holdings: Holdings, rules: Rules) -> Iterator[Problem]:
    kitty = [*filter(None, [holdings.upcard]), *holdings.taken]
    seen = set()
    for seat, cards in ((None, kitty), *zip(rules.seats, holdings.listed, strict=True)):
        if len(cards) > rules.hand_size:
            message = Message(N_("The hand has {count} cards."), count=len(cards))
            yield Problem("wrong_hand_size", message, seat=seat)
        for card in cards:
            if card not in rules.deck:
                yield Problem("card_not_in_deck", Message(_NOT_IN_DECK, card=card), seat=seat)
            elif card in seen:
                yield Problem("card_twice", Message(_TWICE, card=card), seat=seat)
            seen.add(card)


def _faults_in_cards_used(holdings: Holdings, rules: Rules) -> Iterator[Problem]:
    gone: set[Card] = set()
    for index, step in enumerate(holdings.steps):
        for card in step.action.cards:
            if card not in rules.deck:
                yield _at(step, "card_not_in_deck", _NOT_IN_DECK, card=card)
            elif card in gone:
                yield _at(step, "card_twice", _TWICE, card=card)
            elif not _may_hold(holdings, step.seat, card, index):
                yield _not_held(step, card, holdings)
            if step.action.kind is not ActionKind.GIVE:
                gone.add(card)


def _may_hold(holdings: Holdings, seat: Seat, card: Card, index: int) -> bool:
    flow = holdings.flows[seat]
    if flow.departures[card] < index:
        return False
    if card in flow.arrivals:
        return flow.arrivals[card] <= index
    owners = [other for other in seat.clockwise if _has_reached(holdings.flows[other], card, index)]
    if owners or card is holdings.upcard:
        return (
            len(owners) == 1
            and owners[0] in seat.partners
            and _was_given_unseen(holdings, owners[0])
        )
    unlisted = [other for other in flow.departures if other not in flow.arrivals]
    return unlisted.index(card) < flow.received - len(flow.arrivals)


def _has_reached(flow: Flow, card: Card, index: int) -> bool:
    return card in flow.arrivals and flow.arrivals[card] <= index


def _was_given_unseen(holdings: Holdings, giver: Seat) -> bool:
    return any(
        seat == giver and action.kind is ActionKind.GIVE and not action.cards
        for _, seat, action, _ in holdings.steps
    )


def _not_held(step: Step, card: Card, holdings: Holdings) -> Problem:
    if card is holdings.upcard:
        template = N_("{seat} cannot have {card}: it is the upcard.")
        return _at(step, "upcard_misplaced", template, seat=step.seat, card=card)
    return _at(step, "card_not_held", N_("{card} is not in this player's hand."), card=card)


def _illegal_actions(holdings: Holdings, rules: Rules) -> Iterator[Problem]:
    for index, step in enumerate(holdings.steps):
        if step.is_play and not step.action.cards:
            return  # From here on the states hold a stand-in, which proves nothing.
        hand = holdings.hand(step.seat, index)
        if not step.action.cards:
            if step.action.is_secret or step.action.kind is ActionKind.GO_UNDER:
                continue
            if len(hand) < rules.hand_size and step.action.kind is not ActionKind.REDEAL:
                hand = rules.deck  # An unknown hand may hold whatever its call needs.
        try:
            refusals.check(step.state, hand, step.action)
        except IllegalActionError as error:
            yield _refused(step, error)


def _refused(step: Step, error: IllegalActionError) -> Problem:
    if "playable" not in error.fields:
        return Problem(error.code, message_of(error), trick=step.trick_number, seat=step.seat)
    return _at(
        step,
        "renege",
        N_("A renege: {card} does not follow {suit}, though the hand holds {playable}."),
        card=step.action.card,
        suit=step.state.trick.led_suit,
        playable=error.fields["playable"],
    )


def _at(step: Step, code: str, template: str, /, **fields: object) -> Problem:
    return Problem(code, Message(template, **fields), trick=step.trick_number, seat=step.seat)
