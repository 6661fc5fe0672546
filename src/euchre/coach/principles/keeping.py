"""Principles for parting with a card: the dealer's discard, and one that cannot take the trick."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_

DISCARDING = Chapter[Turn]()
KEEPING = Chapter[Turn]()


@DISCARDING.principle(
    "discard-to-void",
    Theme.DISCARDING,
    N_("Discard to make a void"),
    N_("Discard your only card of a suit, unless it is an ace. Then you can trump that suit."),
)
def _discard_to_void(turn: Turn) -> Split | None:
    singles = [card for card in turn.side_losers if turn.is_singleton(card)]
    others = [card for card in turn.side_losers if card not in singles]
    return turn.split(singles, others, N_("Without {best} the hand can trump that suit."))


@KEEPING.principle(
    "keep-the-stopper",
    Theme.AGAINST_LONERS,
    N_("Keep your stopper"),
    N_("One trick saves three points against a loner. Keep the card that may take it to the end."),
)
def _keep_the_stopper(turn: Turn) -> Split | None:
    if not turn.can_stop_a_loner or turn.takers:
        return None
    fact = N_("{other} may stop the loner, and {best} hardly can.")
    return turn.split(turn.side_losers, turn.side_winners, fact)


@KEEPING.principle(
    "guard-the-left",
    Theme.KEEPING,
    N_("Guard the left bower"),
    N_("The left bower and a small trump are a sure trick. Alone, the left falls under the right."),
)
def _guard_the_left(turn: Turn) -> Split | None:
    if len(turn.trumps) != 2 or not turn.trumps[0].is_left_bower(turn.trump) or turn.is_making:
        return None
    if turn.is_boss(turn.trumps[0]):
        return None
    fact = N_("Keep {other}: it guards the left bower against the right.")
    return turn.split(turn.side, turn.playable_trumps, fact)


@KEEPING.principle(
    "keep-winners",
    Theme.KEEPING,
    N_("Keep your winners"),
    N_("When you cannot follow suit, throw a loser and keep the best card of a suit."),
)
def _keep_winners(turn: Turn) -> Split | None:
    if turn.follows_suit:
        return None
    fact = N_("{other} is the highest card left in its suit.")
    return turn.split(turn.side_losers, turn.side_winners, fact)
