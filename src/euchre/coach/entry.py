"""A position as people enter it: from their own chair, and with the obvious left out."""

from collections.abc import Iterable, Sequence
from functools import partial

from euchre.coach.typed_history import read_cards, read_history
from euchre.language import N_
from euchre.rules import (
    Action,
    ActionKind,
    Card,
    ImpossiblePositionError,
    Phase,
    Rules,
    Seat,
    UnreadableError,
    View,
)
from euchre.rules.actions import ALONE, DECLINE, ORDER_ALONE, PASS
from euchre.rules.cards import HAND_SIZE
from euchre.rules.errors import quoted
from euchre.rules.ruleset import BASE_RULES

_YOU = Seat.SOUTH

# What goes without saying in each phase, unless the next action is of one of these kinds.
_UNSPOKEN = {
    Phase.REDEAL: (DECLINE, ActionKind.REDEAL),
    Phase.GO_UNDER: (DECLINE, ActionKind.GO_UNDER),
    Phase.BLIND_ALONE: (DECLINE, ActionKind.ALONE),
    Phase.DISCARD: (Action(ActionKind.DISCARD), ActionKind.DISCARD),
    Phase.GIVE: (Action(ActionKind.GIVE), ActionKind.GIVE),
    Phase.DEFEND_ALONE: (DECLINE, ActionKind.DEFEND_ALONE),
}


def view_from(
    *,
    hand: str | Iterable[str | Card],
    upcard: str | Card,
    position: int,
    history: str | Iterable[str | Card | Action] = (),
    score: Sequence[int] = (0, 0),
    rules: Rules = BASE_RULES,
    deals_played: int = 0,
) -> View:
    """The view of a player who sits South and is to act. `score` is theirs, then the opponents'.

    `position` is 1 for the seat left of the dealer, up to 4 for the dealer. `history` may leave out
    face-down cards and declined offers. With no history at all, the earlier seats have passed.
    A dealer who is to discard may leave the upcard out of `hand`.
    """
    if position not in range(1, len(Seat) + 1):
        raise UnreadableError(
            "bad_position",
            N_("{text} is not a position: 1 is left of the dealer, and 4 is the dealer."),
            text=quoted(position),
        )
    dealer = Seat((_YOU - position) % len(Seat))
    if isinstance(upcard, str) and len(named := read_cards(upcard)) == 1:
        upcard = named[0]
    after = partial(View.from_facts, dealer=dealer, upcard=upcard, rules=rules)
    spoken = list(read_history(history) if isinstance(history, str) else map(Action.parse, history))

    actions: list[Action] = []
    table = after(seat=None)
    for action in spoken:
        while (unspoken := _unspoken(table, action)) is not None:
            actions.append(unspoken)
            table = after(seat=None, history=actions)
        actions.append(_as_meant(table, action))
        table = after(seat=None, history=actions)

    cards = read_cards(hand) if isinstance(hand, str) else Card.parse_many(hand)
    if table.phase is Phase.BLIND_CALL and dealer != _YOU:
        raise _not_your_turn(table, spoken)
    if table.phase is Phase.BLIND_CALL and cards:
        raise ImpossiblePositionError(
            "hand_not_seen",
            N_(
                "With the joker up you name trump before you look: put that call in the history, "
                "or give an empty hand."
            ),
        )
    if _has_just_picked_up(table) and len(cards) == HAND_SIZE and table.upcard not in cards:
        cards = (*cards, table.upcard)
    while True:
        view = after(seat=_YOU, hand=cards, history=actions, score=score, deals_played=deals_played)
        if view.turn == _YOU and view.legal_actions != (DECLINE,):
            return view
        passes = not spoken and view.phase is Phase.FIRST_ROUND
        unspoken = PASS if passes else _unspoken(view, None)
        if unspoken is None:
            raise _not_your_turn(view, spoken)
        actions.append(unspoken)


def _as_meant(table: View, action: Action) -> Action:
    """In the first round, "alone" and the upcard's suit are ways to order it up."""
    if table.phase is not Phase.FIRST_ROUND:
        return action
    if action.kind is ActionKind.CALL and action.suit is table.upcard_suit:
        return Action(ActionKind.ORDER, alone=action.alone)
    return ORDER_ALONE if action == ALONE else action


def _has_just_picked_up(table: View) -> bool:
    is_yours = table.phase is Phase.DISCARD and table.turn == _YOU
    return is_yours and table.history[-1].action.kind is not ActionKind.GIVE


def _unspoken(view: View, following: Action | None) -> Action | None:
    if view.phase not in _UNSPOKEN:
        return None
    action, spoken_kind = _UNSPOKEN[view.phase]
    return None if following and following.kind in (action.kind, spoken_kind) else action


def _not_your_turn(view: View, actions: list[Action]) -> ImpossiblePositionError:
    if view.turn is None:
        return ImpossiblePositionError("deal_over", N_("The deal is over."))
    if _YOU in view.sitting_out:
        problem = N_("Your partner plays alone, so you sit this deal out.")
        return ImpossiblePositionError("out_of_turn", problem)
    position = (view.turn - view.dealer - 1) % len(Seat) + 1
    if not actions:
        problem = N_("It is not your turn: position {position} acts first.")
        return ImpossiblePositionError("out_of_turn", problem, position=position)
    return ImpossiblePositionError(
        "out_of_turn",
        N_("It is not your turn: after {action}, position {position} is to act."),
        action=quoted(str(actions[-1])),
        position=position,
    )
