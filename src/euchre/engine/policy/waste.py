"""Cards that look thrown away. One may still be right, to unblock a suit or to pass the lead."""

from euchre.engine.core.bits import lowest
from euchre.engine.core.cards import BEATING, HIGHER, JOKER, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.knowledge import unseen_cards
from euchre.engine.core.state import DISCARD, EXCHANGE, NOBODY, PLAY
from euchre.engine.dispatch import are_allies, legal_actions, next_active

# In points. Where the network sees a smaller gain in such a card, rollouts find none on average.
_HIGH_CARD, _NEEDLESS_TRUMP = 0.05, 0.3


@compiled
def mark_waste(state: Record, work: Record) -> None:
    """Give each listed choice the gain that it must show, if a cheaper card does the same job."""
    high = trumps = 0
    is_following = state.phase == PLAY and state.winner != NOBODY
    if is_following or state.phase in (DISCARD, EXCHANGE):
        high, trumps = _wasteful(state, is_following)
    for index in range(work.action_count):
        bit = 1 << work.actions[index]
        work.waste[index] = _NEEDLESS_TRUMP if trumps & bit else _HIGH_CARD if high & bit else 0.0


@compiled
def _wasteful(state: Record, is_following: bool) -> tuple[int, int]:
    """The cards that are higher than need be, and the trumps that a plain card could save."""
    legal = legal_actions(state)
    takers = sure = 0
    if is_following:
        top = state.trick[state.winner]
        is_last = next_active(state, state.turn) == state.leader
        threats = 0 if is_last else unseen_cards(state)
        if not are_allies(state, state.turn, state.winner) or BEATING[state.trump, top] & threats:
            takers = legal & BEATING[state.trump, top]
            sure = _unbeaten(state, takers, threats)
    idle, trumps = legal & ~takers, SAME_SUIT[state.trump, JOKER]
    high = _above_another(state, idle) | _above_another(state, sure)
    return high, idle & trumps if idle & ~trumps else 0


@compiled
def _unbeaten(state: Record, cards: int, threats: int) -> int:
    found = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        found |= (not BEATING[state.trump, card] & threats) << card
    return found


@compiled
def _above_another(state: Record, cards: int) -> int:
    """All of the cards but the lowest of each suit."""
    higher, waiting = 0, cards
    while waiting:
        higher |= HIGHER[state.trump, lowest(waiting)]
        waiting &= waiting - 1
    return cards & higher
