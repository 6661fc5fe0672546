"""Card reading: where a card stands among those still out, and what each seat has shown."""

from euchre.engine.core.bits import count
from euchre.engine.core.cards import HIGHER
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import ROUND_2, SEATS
from euchre.engine.network.slots import ROLE, ROLE_CARDS, ROLES

STANDINGS = 6  # how many unseen cards of its suit are above a card

# A seat's sign in a role: nothing is known, or it is void, or its play leaves it this many
# likely cards there: none, one, two, or more.
SIGNS = 6
NO_SIGN, VOID, PROBABLY_VOID = range(3)


@compiled
def cards_above(suit_order: int, card: int, unseen: int) -> int:
    return min(count(HIGHER[suit_order >> 1, card] & unseen), STANDINGS - 1)


@compiled
def standing_of(suit_order: int, card: int, unseen: int) -> int:
    standing: int = ROLE[suit_order, card] * STANDINGS + cards_above(suit_order, card, unseen)
    return standing


@compiled
def read_signs(state: Record, work: Record, suit_order: int, unseen: int) -> None:
    """Fill in the workspace's signs, by place from the seat to move and by role."""
    upcard = 0 if state.called_in == ROUND_2 else 1 << state.upcard
    for position in range(1, SEATS):
        seat = (state.turn + position) % SEATS
        possible = unseen & ~state.voids[seat] & ~(0 if seat == state.dealer else upcard)
        possible *= not state.absent >> seat & 1
        likely = possible & ~(state.unlikely[seat] & ~upcard)
        shown = state.plays[seat] | state.unlikely[seat]
        for role in range(ROLES):
            cards = ROLE_CARDS[suit_order, role]
            work.signs[position, role] = sign_in(cards, possible, likely, shown)


@compiled
def sign_in(cards: int, possible: int, likely: int, shown: int) -> int:
    sign = PROBABLY_VOID + min(count(likely & cards), SIGNS - 1 - PROBABLY_VOID)
    sign *= shown & cards != 0
    return sign if possible & cards else VOID
