"""A deal of our own as EGN would have it written down."""

from collections.abc import Sequence

from euchre.records.replay.transcript import (
    NO_TRUMP,
    ORDER,
    PASS,
    Course,
    Exchange,
    Transcript,
    Words,
)
from euchre.rules import Action, ActionKind, Card, Deal, Phase, Seat
from euchre.rules.actions import CARDS_UNDER


def transcribe(deal: Deal) -> Transcript:
    calls: list[str] = []
    exchanges: list[Exchange] = []
    discard = None
    for index, (seat, action) in enumerate(deal.history):
        match action.kind:
            case ActionKind.PASS | ActionKind.ORDER | ActionKind.CALL:
                calls.append(_call(action))
            case ActionKind.REDEAL:
                exchanges.append(Exchange(seat, seat, _words(deal.dealt[seat])))
            case ActionKind.GO_UNDER:
                exchanges.append(Exchange(seat, seat, _words(action.cards)))
                exchanges.append(Exchange(None, seat, _words(deal.kitty[1 : 1 + CARDS_UNDER])))
            case ActionKind.DISCARD if deal.history[index - 1].action.kind is not ActionKind.GIVE:
                discard = str(action.card)
            case ActionKind.DISCARD | ActionKind.GIVE:
                exchanges.append(Exchange(seat, seat.partner, _words(action.cards)))
    if calls and deal.truncated(0).phase is Phase.BLIND_CALL:
        # Written as the dealer's last call, so that any reader finds the right maker and trump.
        calls[:0] = [PASS] * (2 * len(Seat) - 1)
    tricks = tuple(_words(trick.cards) for trick in (*deal.tricks, deal.trick) if trick.cards)
    course = Course(tuple(calls), deal.alone, deal.lone_defender, discard, tuple(exchanges), tricks)
    return Transcript(deal.dealer, str(deal.upcard), tuple(map(_words, deal.dealt)), course)


def _call(action: Action) -> str:
    if action.kind is ActionKind.CALL:
        return action.suit.value if action.suit else NO_TRUMP
    return PASS if action.kind is ActionKind.PASS else ORDER


def _words(cards: Sequence[Card]) -> Words:
    return tuple(map(str, cards))
