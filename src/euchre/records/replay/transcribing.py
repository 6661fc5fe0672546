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
from euchre.rules import Action, ActionKind, Card, Move, Phase, Seat
from euchre.rules.actions import CARDS_UNDER
from euchre.rules.cards import HAND_SIZE
from euchre.rules.position import Position


def transcribe(
    end: Position,
    moves: Sequence[Move],
    dealt: Sequence[Sequence[Card]],
    taken: Sequence[Card] = (),
) -> Transcript:
    """Any of the cards may be missing. `taken` come from the kitty in going under."""
    calls: list[str] = []
    exchanges: list[Exchange] = []
    discard = None
    for index, (seat, action) in enumerate(moves):
        match action.kind:
            case ActionKind.PASS | ActionKind.ORDER | ActionKind.CALL:
                calls.append(_call(action))
            case ActionKind.REDEAL:
                exchanges.append(Exchange(seat, seat, _words(dealt[seat], HAND_SIZE)))
            case ActionKind.GO_UNDER:
                exchanges.append(Exchange(seat, seat, _words(action.cards, CARDS_UNDER)))
                exchanges.append(Exchange(None, seat, _words(taken, CARDS_UNDER)))
            case ActionKind.DISCARD if moves[index - 1].action.kind is not ActionKind.GIVE:
                discard = str(action.card) if action.card else None
            case ActionKind.DISCARD | ActionKind.GIVE:
                exchanges.append(Exchange(seat, seat.partner, _words(action.cards, 1)))
    if calls and end.phases[0] is Phase.BLIND_CALL:
        # Written as the dealer's last call, so that any reader finds the right maker and trump.
        calls[:0] = [PASS] * (2 * len(Seat) - 1)
    tricks = tuple(_words(trick.cards) for trick in (*end.tricks, end.trick) if trick.cards)
    course = Course(tuple(calls), end.alone, end.lone_defender, discard, tuple(exchanges), tricks)
    return Transcript(end.dealer, str(end.upcard), tuple(map(_words, dealt)), course)


def _call(action: Action) -> str:
    if action.kind is ActionKind.CALL:
        return action.suit.value if action.suit else NO_TRUMP
    return PASS if action.kind is ActionKind.PASS else ORDER


def _words(cards: Sequence[Card], count: int = 0) -> Words:
    """With unknown cards to make up `count`."""
    return (*map(str, cards), *["Xx"] * (count - len(cards)))
