"""Deals out the cards that a record lacks, so that a recorded deal can be played on."""

import random
from collections.abc import Sequence

from euchre.language import EuchreError
from euchre.records.replay.holdings import Holdings
from euchre.records.replay.reconstruction import Reconstruction
from euchre.rules import Action, ActionKind, Card, Deal

# An attempt fails where it breaks a void, or deals a hand that could not have acted as recorded.
_ATTEMPTS = 300


def fill_in(known: Reconstruction, length: int, seed: int) -> Deal | None:
    """A deal that fits the record, after its first `length` steps."""
    if known.errors or not known.states:
        return None
    chance = random.Random(seed)
    for _ in range(_ATTEMPTS):
        try:
            return _attempt(known, chance).truncated(length)
        except EuchreError:
            continue
    return None


def _attempt(known: Reconstruction, chance: random.Random) -> Deal:
    holdings, start, size = known.holdings, known.states[0], known.rules.hand_size
    placed = {start.upcard, *(card for flow in holdings.flows for card in flow.cards)}
    spare = [card for card in known.rules.deck if card not in placed]
    chance.shuffle(spare)
    hands = [list(holdings.hand(seat, 0)) for seat in known.rules.seats]
    taken = list(holdings.taken)
    gift = _place_latecomers(holdings, hands, size, taken, chance)
    for hand in hands:
        hand.extend(spare.pop() for _ in range(min(size - len(hand), len(spare))))
    kitty = [*filter(None, [start.upcard]), *taken, *spare]
    deal = Deal.from_cards(hands, kitty, start.dealer, known.rules)
    for index, step in enumerate(known.steps):
        action = step.action
        if action.kind is ActionKind.GIVE and gift:
            action = Action(action.kind, (gift,))
        elif not action.cards and (action.is_secret or action.kind is ActionKind.GO_UNDER):
            needed = (*holdings.hand(step.seat, index + 1), *holdings.flows[step.seat].departures)
            action = _any_without(deal, action, (*needed, *filter(None, [gift])), chance)
        deal = deal.after(action)
    return deal


def _place_latecomers(
    holdings: Holdings, hands: list[list[Card]], size: int, taken: list[Card], chance: random.Random
) -> Card | None:
    """Decide where the cards began that may have been dealt, taken from the kitty or given."""
    latecomers = [
        [card for card in flow.cards if card not in (*flow.arrivals, *hand)]
        for flow, hand in zip(holdings.flows, hands, strict=True)
    ]
    gift = None
    for _, giver, action, _ in holdings.steps:
        if action == Action(ActionKind.GIVE):
            # The gift may also be a card that is never seen.
            gift = chance.choice([*latecomers[giver.partner], None])
            if gift:
                latecomers[giver.partner].remove(gift)
                latecomers[giver].append(gift)
    for hand, cards in zip(hands, latecomers, strict=True):
        for card in chance.sample(cards, len(cards)):
            (hand if len(hand) < size else taken).append(card)
    return gift


def _any_without(
    deal: Deal, action: Action, needed: Sequence[Card], chance: random.Random
) -> Action:
    fitting = [
        legal
        for legal in deal.legal_actions
        if legal.kind is action.kind and not any(card in needed for card in legal.cards)
    ]
    return chance.choice(fitting or [action])
