"""A deal's history in words: sentences for the log, and what each seat was last heard to say."""

from functools import lru_cache

from euchre.language import N_, Translator
from euchre.rules import (
    Action,
    ActionKind,
    Card,
    Move,
    Phase,
    Seat,
    Suit,
    Trick,
    View,
    describe_trump,
)
from euchre.web.presentation.faces import face
from euchre.web.presentation.memo import Memo
from euchre.web.presentation.perspective import Perspective

# A sentence for the log, and the words in the speech bubble, if any.
_Words = tuple[str, str | None]

_PASS = N_("{name} passed."), N_("Pass")
_TURN_DOWN = N_("{name} turned the upcard down."), N_("Turn it down")
_ORDER = N_("{name} ordered up {suit}."), N_("Pick it up!")
_ORDER_ALONE = N_("{name} ordered up {suit} and went alone."), N_("Alone!")
_PICK_UP = N_("{name} picked up, making {suit} trump."), N_("I’ll take it!")
_PICK_UP_ALONE = N_("{name} picked up, making {suit} trump, and went alone."), N_("Alone!")
_CALL = N_("{name} called {suit}."), N_("{Suit}!")
_CALL_ALONE = N_("{name} called {suit} and went alone."), N_("{Suit}, alone!")
_BID = N_("{name} bid {tricks}."), N_("I bid {tricks}")
_BID_ALONE = N_("{name} bid to go alone."), N_("Alone!")
_NOT_ALONE = N_("{name} did not go alone."), N_("Not alone")
_DECLINED_OFFERS = {
    Phase.REDEAL: (N_("{name} claimed no redeal."), N_("No redeal")),
    Phase.GO_UNDER: (N_("{name} did not go under."), N_("No swap")),
}
_PLAIN: dict[ActionKind, _Words] = {
    ActionKind.DISCARD: (N_("{name} discarded a card."), None),
    ActionKind.GIVE: (N_("{name} passed a card to partner."), N_("My best")),
    ActionKind.ALONE: (N_("{name} went alone."), N_("Alone!")),
    ActionKind.DEFEND_ALONE: (N_("{name} chose to defend alone."), N_("I defend alone!")),
    ActionKind.REDEAL: (N_("{name} claimed a redeal."), N_("Redeal!")),
    ActionKind.GO_UNDER: (N_("{name} went under with {cards}."), N_("Going under")),
}


def narrate(view: View, perspective: Perspective, memo: Memo) -> tuple[list[str], dict[Seat, str]]:
    """The log of a deal, and the speech bubbles that are showing."""
    phases, trump = (*view.phases, view.phase), view.trump
    count = phases.index(Phase.PLAY) if Phase.PLAY in phases else len(view.history)
    bids, upcard = view.history[:count], (view.upcard, view.upcard_suit)
    opening, said = memo.call(
        _narrate_bids, bids, phases[: count + 1], view.dealer, *upcard, perspective
    )
    if count == len(view.history):
        return opening, said
    finished = memo.call(_narrate_tricks, view.tricks, trump, perspective)
    return [*opening, *finished, *_narrate_cards(view.trick, trump, perspective)], {}


def trick_taken(trick: Trick, perspective: Perspective) -> str:
    assert trick.winner is not None
    return _took(perspective.names[trick.winner], perspective.t)


def _narrate_tricks(
    tricks: tuple[Trick, ...], trump: Suit | None, perspective: Perspective
) -> list[str]:
    log = []
    for trick in tricks:
        log += _narrate_cards(trick, trump, perspective)
        log.append(trick_taken(trick, perspective))
    return log


def _narrate_cards(trick: Trick, trump: Suit | None, perspective: Perspective) -> list[str]:
    names, t = perspective.names, perspective.t
    return [
        _played(names[seat], card, trump, seat is trick.seats[0], t)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]


def _narrate_bids(
    bids: tuple[Move, ...],
    phases: tuple[Phase, ...],
    dealer: Seat,
    upcard: Card | None,
    upcard_suit: Suit | None,
    perspective: Perspective,
) -> tuple[list[str], dict[Seat, str]]:
    """`phases` has the question that each bid answered, and then the one that followed."""
    log = [_dealt(perspective.names[dealer], upcard, perspective.t)]
    said: dict[Seat, str] = {}
    round_is_over = False
    for (seat, action), phase, following in zip(bids, phases, phases[1:], strict=False):
        if round_is_over:
            said.clear()
        is_offer = phase in _DECLINED_OFFERS or following in _DECLINED_OFFERS
        round_is_over = seat is dealer and (is_offer or action.kind is ActionKind.PASS)
        suit = action.suit
        match action.kind:
            case ActionKind.PASS if seat is dealer and phase is Phase.FIRST_ROUND:
                words: _Words = _TURN_DOWN
            case ActionKind.PASS:
                words = _PASS
            case ActionKind.ORDER:
                suit = upcard_suit
                choices = (_PICK_UP, _PICK_UP_ALONE) if seat is dealer else (_ORDER, _ORDER_ALONE)
                words = choices[action.alone]
            case ActionKind.CALL:
                words = _CALL_ALONE if action.alone else _CALL
            case ActionKind.BID:
                words = _BID_ALONE if action.alone else _BID
            case ActionKind.DECLINE:
                words = _DECLINED_OFFERS.get(phase, _NOT_ALONE)
            case kind:
                words = _PLAIN[kind]
        if action.kind is ActionKind.GO_UNDER:
            round_is_over = True
        sentence, bubble = _worded(words, perspective.names[seat], suit, action, perspective.t)
        log.append(sentence)
        if bubble:
            said[seat] = bubble
    return log, said


@lru_cache(maxsize=4096)
def _dealt(name: str, upcard: Card | None, t: Translator) -> str:
    if upcard is None:
        return t("{name} dealt every card.", name=name)
    return t("{name} dealt and turned up the {card}.", name=name, card=upcard.name(t))


@lru_cache(maxsize=4096)
def _worded(words: _Words, name: str, suit: Suit | None, action: Action, t: Translator) -> _Words:
    sentence, bubble = words
    called = describe_trump(suit, t, low=action.low)
    shown = [] if action.is_secret else [card.name(t) for card in action.cards]
    return (
        t(sentence, name=name, suit=called, cards=shown, tricks=action.tricks),
        bubble and t(bubble, Suit=called.capitalize(), tricks=action.tricks),
    )


@lru_cache(maxsize=16384)
def _played(name: str, card: Card, trump: Suit | None, led: bool, t: Translator) -> str:
    sentence = N_("{name} led the {card}.") if led else N_("{name} played the {card}.")
    return t(sentence, name=name, card=face(card, trump, t)["label"])


@lru_cache(maxsize=4096)
def _took(name: str, t: Translator) -> str:
    return t("{name} took the trick.", name=name)
