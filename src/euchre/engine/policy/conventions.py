"""What a good player does without thinking: which actions are the same, and how to break a tie."""

from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import BEATING, HIGHER, POWER, SAME_SUIT, TRUMP_POWER
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import unseen_cards
from euchre.engine.core.state import ALONE, CALL, GIVE, NOBODY, PASS, PLAY
from euchre.engine.dispatch import alone_cannot_gain, are_allies


@compiled
def stand_in(state: Record, legal: int, action: int) -> int:
    """The action that a bot takes in place of this legal one, because it is at least as good."""
    if action < PASS:
        return _usual_of_equals(state, legal, action)
    if action == ALONE or (action > PASS and (action - CALL) & 1):
        with_partner = PASS if action == ALONE else action - 1
        if legal >> with_partner & 1 and alone_cannot_gain(state):
            return with_partner
    return action


@compiled
def _usual_of_equals(state: Record, legal: int, card: int) -> int:
    """Of cards with nothing live between them, lead or give the highest, else spend the lowest."""
    trump = state.trump
    others = legal & SAME_SUIT[trump, card] & ~(1 << card)
    live = unseen_cards(state)
    if state.winner != NOBODY:
        live |= 1 << state.trick[state.winner]
    wants_highest = state.phase == GIVE or (state.phase == PLAY and state.winner == NOBODY)
    while others:
        other = lowest(others)
        others &= others - 1
        equal = not live & (HIGHER[trump, other] ^ HIGHER[trump, card])
        if equal and (POWER[trump, other] > POWER[trump, card]) == wants_highest:
            card = other
    return card


@compiled
def equals_of(state: Record, legal: int, usual: int) -> int:
    """The legal cards that this one stands in for, itself among them."""
    others, equals = legal & SAME_SUIT[state.trump, usual] & ~(1 << usual), 1 << usual
    while others:
        card = lowest(others)
        others &= others - 1
        equals |= (_usual_of_equals(state, legal, card) == usual) << card
    return equals


@compiled
def list_choices(state: Record, legal: int, work: Record) -> None:
    """Put the legal actions that need no stand-in into the workspace."""
    work.action_count = 0
    waiting = legal
    while waiting:
        action = lowest(waiting)
        waiting &= waiting - 1
        if stand_in(state, legal, action) == action:
            work.actions[work.action_count] = action
            work.action_count += 1


@compiled
def oddness(state: Record, action: int) -> float:
    """How far an action is from the one that people expect, from 0 to 1, for breaking ties.

    They expect a sure winner to be led, an opponent's card to be beaten as cheaply as possible,
    and otherwise the lowest card, least of all a trump on partner's trick.
    """
    if action >= PASS:
        return 0.0
    power = POWER[state.trump, action]
    height: float = power / 40
    if state.phase == GIVE:
        return 0.5 - height
    if state.phase != PLAY:
        return height
    if state.winner == NOBODY:
        return 0.5 + height if HIGHER[state.trump, action] & unseen_cards(state) else 0.5 - height
    wins = BEATING[state.trump, state.trick[state.winner]] >> action & 1
    if are_allies(state, state.turn, state.winner):
        return height + (0.5 if wins and power >= TRUMP_POWER else 0.0)
    return height if wins else 0.5 + height
