"""What a hand would be worth with a given trump, as facts."""

from euchre.coach.principles.hands import summary_of
from euchre.coach.wording import Phrase, say
from euchre.language import N_
from euchre.rules import Action, ActionKind, Card, Rank, Suit, View, sort_hand


def for_call(view: View, call: Action) -> Phrase | None:
    trump = view.upcard_suit if call.kind is ActionKind.ORDER else call.suit
    if trump is None:
        return _without_trumps(view, low=call.low)
    picks_up = call.kind is ActionKind.ORDER and view.seat == view.dealer
    return in_suit((*view.hand, view.upcard) if picks_up else view.hand, trump)


def in_suit(cards: tuple[Card, ...], trump: Suit) -> Phrase:
    hand = sort_hand(cards, trump)
    trumps = tuple(card for card in hand if card.is_trump(trump))
    aces = tuple(card for card in hand if card.rank is Rank.ACE and card not in trumps)
    return summary_of(trump, trumps, aces)


def _without_trumps(view: View, *, low: bool) -> Phrase | None:
    """The cards that no other seat can beat in their suit."""
    sign = -1 if low else 1
    elsewhere = [card for card in view.rules.deck if card not in view.hand]
    tops = tuple(
        card
        for card in sort_hand(view.hand)
        if not any(c.suit is card.suit and sign * c.rank > sign * card.rank for c in elsewhere)
    )
    if not tops:
        return None
    if low:
        return say(N_("In low no trump nothing beats {cards} on the lead."), cards=tops)
    return say(N_("In no trump nothing beats {cards} on the lead."), cards=tops)
