"""Principles for parting with a card: the dealer's discard, and one that takes no trick."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_
from euchre.rules import Card

DISCARDING = Chapter[Turn]()
GUARDING = Chapter[Turn]()
THROWING = Chapter[Turn]()


@DISCARDING.principle(
    "discard-to-void",
    Theme.DISCARDING,
    N_("Discard to make a void"),
    N_("Discard your only card of a suit, unless it is an ace. Then you can trump that suit."),
)
def _discard_to_void(turn: Turn) -> Split | None:
    singles, others = turn.by_singletons(turn.side_losers)
    return turn.split(singles, others, N_("Without {best} the hand can trump that suit."))


@DISCARDING.principle(
    "discard-low",
    Theme.DISCARDING,
    N_("Discard your weakest card"),
    N_("When two discards leave you as many voids, keep the card that fewer others can beat."),
)
def _discard_low(turn: Turn) -> Split | None:
    singles, others = turn.by_singletons(turn.side_losers)
    lowest, higher = turn.by_height(singles or others)
    return turn.split(
        lowest, higher, N_("More of the cards that are out beat {best} than {other}.")
    )


@DISCARDING.principle(
    "keep-trumps-and-aces",
    Theme.DISCARDING,
    N_("Never discard a trump or an ace"),
    N_("A void is not worth a trick. Discard a loser, even if that leaves you with every suit."),
)
def _keep_trumps_and_aces(turn: Turn) -> Split | None:
    fact = N_("{other} is a trump or the best of its suit, and {best} is neither.")
    return turn.split(turn.side_losers, turn.but(*turn.side_losers), fact)


@GUARDING.principle(
    "guard-the-left",
    Theme.KEEPING,
    N_("Guard the left bower"),
    N_(
        "On defence the left bower and a small trump are a sure trick, but alone the left falls "
        "under the right. Do not lead from them, or spend one on a trick that partner may win."
    ),
)
def _guard_the_left(turn: Turn) -> Split | None:
    if len(turn.trumps) != 2 or not turn.trumps[0].is_left_bower(turn.trump) or turn.is_making:
        return None
    if len(turn.higher_out(turn.trumps[0])) != 1:
        return None
    card = turn.view.trick.winning_card
    may_be_partners = turn.partner_plays_last and card and not turn.is_boss(card)
    if not (turn.is_leading or may_be_partners or (turn.partner_is_winning and not turn.behind)):
        return None
    fact = N_("Together {left} and {guard} are a sure trick, even against the right bower.")
    return turn.split(
        turn.side, turn.playable_trumps, fact, left=turn.trumps[0], guard=turn.trumps[1]
    )


@THROWING.principle(
    "keep-winners",
    Theme.KEEPING,
    N_("Keep your winners"),
    N_("When you cannot follow suit, throw a loser and keep your trumps and the best of a suit."),
)
def _keep_winners(turn: Turn) -> Split | None:
    wasted = [card for card in turn.playable_trumps if card not in turn.takers]
    fact = N_("{other} can still take a trick, and is wasted on this one.")
    return turn.split(turn.side_losers, turn.side_winners + wasted, fact)


@THROWING.principle(
    "guard-the-king",
    Theme.KEEPING,
    N_("Keep a king guarded"),
    N_(
        "The second-best card of a suit needs a small one beside it, or it falls under the best. "
        "Throw from another suit."
    ),
)
def _guard_the_king(turn: Turn) -> Split | None:
    def is_guarded(card: Card) -> bool:
        suit = turn.in_suit_of(card, turn.side)
        return len(suit) == 2 and len(turn.higher_out(suit[-1])) == 1

    guarded = list(filter(is_guarded, turn.side_losers))
    others = [card for card in turn.side_losers if card not in guarded]
    fact = N_("Throwing {other} breaks up a guarded card that only one other beats in its suit.")
    return turn.split(others, guarded, fact)


@THROWING.principle(
    "make-a-void",
    Theme.KEEPING,
    N_("Throw off to make a void"),
    N_("While you hold a trump, throw your only card of a suit, so that you can trump that suit."),
)
def _make_a_void(turn: Turn) -> Split | None:
    if not turn.trumps:
        return None
    singles, others = turn.by_singletons(turn.side_losers)
    return turn.split(singles, others, N_("Without {best} the hand can trump that suit."))


@THROWING.principle(
    "keep-the-long-card",
    Theme.KEEPING,
    N_("Keep the card behind your ace"),
    N_(
        "When partner is drawing trumps, an ace and a small card of its suit can be two tricks. "
        "Throw a loser from another suit."
    ),
)
def _keep_the_long_card(turn: Turn) -> Split | None:
    if not turn.is_making or turn.trumps:
        return None
    behind = [card for card in turn.side_losers if turn.in_suit_of(card, turn.side_winners)]
    others = [card for card in turn.side_losers if card not in behind]
    fact = N_("{other} may be good once the hand's winner in that suit has been played.")
    return turn.split(others, behind, fact)


@THROWING.principle(
    "cover-two-suits",
    Theme.KEEPING,
    N_("Late in the defence, cover two suits"),
    N_(
        "With three cards left and no trump, if you hold a winner or face a loner, throw from "
        "your pair. One card of a suit is enough to stop it."
    ),
)
def _cover_two_suits(turn: Turn) -> Split | None:
    if turn.is_making or turn.trumps or len(turn.view.hand) != 3:
        return None
    if not (turn.side_winners or (turn.view.alone and not turn.partner_plays_last)):
        return None
    singles, pair = turn.by_singletons(turn.side)
    fact = N_("{other} is the hand's only card of its suit, and {best} has another beside it.")
    return turn.split(pair, singles, fact)


@THROWING.principle(
    "which-ace",
    Theme.KEEPING,
    N_("Of two winners, keep the one that may be led to"),
    N_(
        "With no trump you take a trick only if somebody leads your suit. When you must throw a "
        "winner, keep the one whose suit has most cards out."
    ),
)
def _which_ace(turn: Turn) -> Split | None:
    if turn.trumps:
        return None
    common, rare = turn.by_cards_out(turn.side_winners)
    fact = N_("More cards are out in the suit of {other}, so it is likelier to be needed.")
    return turn.split(rare, common, fact)


@THROWING.principle(
    "cover-partner",
    Theme.KEEPING,
    N_("Keep the suit that partner lacks"),
    N_(
        "When partner has failed to follow a suit, keep a card of it. Only you can guard it, "
        "and you may get to lead it for partner to trump."
    ),
)
def _cover_partner(turn: Turn) -> Split | None:
    if turn.is_maker or len(turn.trumps_out) < 2 or not turn.side_losers:
        return None
    if any(trick.led_suit is turn.view.trick.led_suit for trick in turn.view.tricks):
        return None
    void = [c for c in turn.side if any(turn.has_shown_out(seat, c) for seat in turn.allies)]
    others = [card for card in turn.side if card not in void]
    return turn.split(others, void, N_("Partner has none of the suit of {other}."))


@THROWING.principle(
    "keep-each-suit",
    Theme.KEEPING,
    N_("Without trumps, keep the suits that may come"),
    N_(
        "With no trump a void is of no use. Early in the defence, throw from the suit with fewest "
        "cards out, often your longest: the makers are least likely to lead it."
    ),
)
def _keep_each_suit(turn: Turn) -> Split | None:
    if turn.trumps or turn.is_making or len(turn.view.tricks) > 1:
        return None
    common, rare = turn.by_cards_out(turn.side)
    fact = N_("More cards are out in the suit of {other}, so it is likelier to be needed.")
    return turn.split(rare, common, fact)


@THROWING.principle(
    "throw-low",
    Theme.KEEPING,
    N_("Throw your weakest card"),
    N_(
        "Of two losers, keep the one that fewer cards can beat. A king or a queen is often good "
        "by the last trick."
    ),
)
def _throw_low(turn: Turn) -> Split | None:
    lowest, others = turn.by_height(turn.side_losers)
    fact = N_("More of the cards that are out beat {best} than {other}.")
    return turn.split(lowest, others, fact)
