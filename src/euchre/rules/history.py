"""Replaying a history that comes from outside, as far as it can be judged without the hands."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from euchre.language import N_
from euchre.rules import refusals
from euchre.rules.actions import Action, ActionKind, Move
from euchre.rules.cards import Card
from euchre.rules.errors import (
    IllegalActionError,
    ImpossiblePositionError,
    UnreadableError,
    quoted,
)
from euchre.rules.legality import may_claim_redeal
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat
from euchre.rules.state import State

Entry: TypeAlias = Action | Card | str | Sequence[int | Action | Card | str]

# Enough of a hand to meet each rule that allows a redeal.
_POOR_HANDS = tuple(map(Card.parse_many, ("", "As", "9c 9d 9h")))


def replay(start: State, history: str | Iterable[Entry]) -> tuple[list[State], list[Move]]:
    """The state before each move and after the last, and the moves with their seats."""
    if isinstance(history, str):
        history = [word for word in re.split(r"[,;\n]", history) if word.strip()]
    elif not isinstance(history, Iterable):
        raise _unreadable(history)
    states, moves = [start], list[Move]()
    for number, entry in enumerate(history, start=1):
        state = states[-1]
        seat, action = _read(start.rules, entry)
        if state.turn is not None and seat not in (None, state.turn):
            raise ImpossiblePositionError(
                "out_of_turn",
                N_("Action {number} ({action}) is by {seat}, but it was {turn}'s turn."),
                number=number,
                action=str(action),
                seat=seat,
                turn=state.turn,
            )
        hand, shown = _most_favourable(state, action)
        check_move(state, hand, shown, number, str(action))
        assert state.turn is not None
        moves.append(Move(state.turn, action))
        states.append(state.after(action))
    return states, moves


def check_move(state: State, hand: Sequence[Card], action: Action, number: int, word: str) -> None:
    """Refuse a history whose move `number` was not legal from `hand`."""
    try:
        refusals.check(state, hand, action)
    except IllegalActionError as reason:
        raise ImpossiblePositionError(
            "illegal_action",
            N_("Action {number} ({action}) is not possible. {reason}"),
            number=number,
            action=word,
            reason=reason,
        ) from None


def _most_favourable(state: State, action: Action) -> tuple[Sequence[Card], Action]:
    """A hand that allows `action` if any does, and the action with a card for one face down."""
    deck = state.rules.deck
    if action.is_secret and not action.cards:
        stand_in = (next(card for card in deck if card is not state.upcard),)
        return stand_in, Action(action.kind, stand_in)
    if action.kind in (ActionKind.ORDER, ActionKind.CALL):
        return deck, action
    if action.kind is ActionKind.REDEAL:
        return next((hand for hand in _POOR_HANDS if may_claim_redeal(state, hand)), ()), action
    return action.cards, action


def _read(rules: Rules, entry: object) -> tuple[Seat | None, Action]:
    match entry:
        case Action() | Card() | str():
            return None, Action.parse(entry)
        case (seat, Action() | Card() | str() as action):
            return rules.seat(seat), Action.parse(action)
        case _:
            raise _unreadable(entry)


def _unreadable(value: object) -> UnreadableError:
    return UnreadableError(
        "unreadable_history",
        N_("{text} does not belong in a history, which lists actions, with or without seats."),
        text=quoted(value),
    )
