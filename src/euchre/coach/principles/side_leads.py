"""Principles for which side card to lead."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_
from euchre.rules import Card

SIDE_LEADS = Chapter[Turn]()


@SIDE_LEADS.principle(
    "lead-an-ace",
    Theme.DEFENDING,
    N_("Lead an ace on defence"),
    N_("Take your side winners early, before the makers have thrown away their cards in the suit."),
)
def _lead_an_ace(turn: Turn) -> Split | None:
    if turn.is_making or turn.can_stop_a_loner:
        return None
    fact = N_("{best} can take a trick now, before the makers get rid of that suit.")
    return turn.split(turn.side_winners, turn.side_losers, fact)


@SIDE_LEADS.principle(
    "cash-winners",
    Theme.LEADING,
    N_("Winners before losers"),
    N_(
        "Lead a side winner before a loser. You keep the lead, and partner can throw a loser on it."
    ),
)
def _cash_winners(turn: Turn) -> Split | None:
    if not turn.is_making:
        return None
    fact = N_("{best} keeps the lead unless it is trumped, and {other} can be beaten in its suit.")
    return turn.split(turn.side_winners, turn.side_losers, fact)


@SIDE_LEADS.principle(
    "lead-for-a-ruff",
    Theme.DEFENDING,
    N_("Lead a suit that partner can trump"),
    N_(
        "With no winner to lead, lead a suit that partner has failed to follow. Early on, against "
        "a dealer who picked up, try the suit with fewest cards out."
    ),
)
def _lead_for_a_ruff(turn: Turn) -> Split | None:
    if turn.side_winners or not turn.partner_may_trump:
        return None
    if turn.has_upcard(turn.allies) or turn.tricks_lacking[1] == 1:
        return None
    if turn.is_making and turn.tricks_lacking[1] == 3:  # a ruff may cost the march
        return None
    void = [c for c in turn.side if any(turn.has_shown_out(seat, c) for seat in turn.allies)]
    if void:
        fact = N_("Partner has none of the suit of {best}, and may be able to trump it.")
        return turn.split(void, [card for card in turn.side if card not in void], fact)
    if turn.is_making or not turn.has_upcard(turn.opponents) or turn.tricks_lacking[1] < 3:
        return None
    common, rare = turn.by_cards_out(turn.side)
    fact = N_("Fewer cards are out in the suit of {best}, so partner is likelier to trump it.")
    return turn.split(rare, common, fact)


@SIDE_LEADS.principle(
    "lead-a-singleton",
    Theme.DEFENDING,
    N_("Lead a singleton"),
    N_("With a small trump, lead your only card of a suit. You can trump the next round of it."),
)
def _lead_a_singleton(turn: Turn) -> Split | None:
    if len(turn.trumps) != 1 or turn.sure_trumps or turn.trump_leads:
        return None
    singles, others = turn.by_singletons(turn.side_losers)
    fact = N_("{best} is the hand's only card of its suit, which {trump} can then trump.")
    return turn.split(singles, others, fact, trump=turn.trumps[0])


@SIDE_LEADS.principle(
    "set-up-a-suit",
    Theme.LEADING,
    N_("Set up your long suit"),
    N_(
        "Once trumps are drawn or under control, lead from two cards of a suit. The first drives "
        "out the winner, and the second may take a trick."
    ),
)
def _set_up_a_suit(turn: Turn) -> Split | None:
    has_control = turn.sure_trumps or len(turn.trumps) > 1
    if not (turn.trump_leads or (has_control and not turn.side_winners)):
        return None
    singles, others = turn.by_singletons(turn.side_winners or turn.side_losers)
    fact = N_("{best} may set up the hand's other card in its suit, and {other} stands alone.")
    return turn.split(others, singles, fact)


@SIDE_LEADS.principle(
    "lead-a-fresh-suit",
    Theme.LEADING,
    N_("Lead the suit with most cards out"),
    N_(
        "While the opponents have trumps, lead the suit that they are likeliest to follow: not "
        "one that has been led, one that you are long in, or next, which lacks its jack."
    ),
)
def _lead_a_fresh_suit(turn: Turn) -> Split | None:
    if turn.view.alone and not turn.is_making:
        return None
    if not turn.opponents_may_trump:
        return None
    if turn.trump_leads and not turn.trumps and len(turn.side_winners) < 2:
        return None
    if not turn.is_making and turn.has_upcard(turn.opponents) and not turn.side_winners:
        return None
    common, rare = turn.by_cards_out(turn.side_winners if len(turn.side_winners) > 1 else turn.side)
    fact = N_(
        "More cards are out in the suit of {best}, so an opponent is less likely to trump it."
    )
    if len(turn.side_winners) == 1:
        common, rare = turn.by_cards_out(turn.side_losers)
    return turn.split(common, rare, fact)


@SIDE_LEADS.principle(
    "no-underlead",
    Theme.LEADING,
    N_("Do not lead from under a higher card"),
    N_(
        "A suit seldom goes round twice. A small card led from under a king or a queen gives the "
        "trick away cheaply: lead the high one, or another suit."
    ),
)
def _no_underlead(turn: Turn) -> Split | None:
    def is_under_another(card: Card) -> bool:
        return not turn.are_equals(card, turn.in_suit_of(card, turn.side_losers)[-1])

    small = list(filter(is_under_another, turn.side_losers))
    others = [card for card in turn.side_losers if card not in small]
    fact = N_("{other} is the weaker of the hand's cards in its suit.")
    return turn.split(others, small, fact)


@SIDE_LEADS.principle(
    "lead-short",
    Theme.LEADING,
    N_("Without trumps, lead your short suit"),
    N_(
        "With no trump, and before trumps are drawn, lead your only card of a suit. Partner is "
        "likelier to be strong there, and your other cards stay guarded."
    ),
)
def _lead_short(turn: Turn) -> Split | None:
    if turn.trumps or turn.trump_leads or turn.view.alone:
        return None
    singles, others = turn.by_singletons(turn.side_losers)
    fact = N_("{best} is the hand's only card of its suit, and {other} has another beside it.")
    return turn.split(singles, others, fact)


@SIDE_LEADS.principle(
    "lead-high",
    Theme.LEADING,
    N_("With no way back, lead high"),
    N_(
        "When few trumps are out, with no winner and no trump, you will hardly lead again. "
        "Lead a high card: it may hold, or force out the card that beats it."
    ),
)
def _lead_high(turn: Turn) -> Split | None:
    if turn.side_winners or turn.trumps or len(turn.view.tricks) < 2:
        return None
    if not turn.partner_may_trump or len(turn.trumps_out) > 2:
        return None
    seconds = [card for card in turn.side if len(turn.higher_out(card)) == 1]
    high = seconds or turn.by_height(turn.side)[1]
    fact = N_("Fewer of the cards that are out beat {best} than {other}.")
    return turn.split(high, turn.but(*high), fact)


@SIDE_LEADS.principle(
    "no-second-round",
    Theme.LEADING,
    N_("Do not lead a suit twice"),
    N_(
        "A suit has only five or six cards, so its second round is usually trumped. While many "
        "trumps are out, lead a new suit."
    ),
)
def _no_second_round(turn: Turn) -> Split | None:
    if turn.trump_leads or len(turn.trumps_out) < 3 or turn.has_upcard(turn.opponents):
        return None
    if turn.view.maker == turn.seat.left:  # partner plays after the maker, and may trump over
        return None
    led = {trick.led_suit for trick in turn.view.tricks}
    again = [card for card in turn.side if card.suit in led]
    fresh = [card for card in turn.side if card not in again]
    return turn.split(fresh, again, N_("The suit of {other} has been led, so it may be trumped."))


@SIDE_LEADS.principle(
    "force-a-trump",
    Theme.LEADING,
    N_("Make them use their last trump"),
    N_(
        "When few trumps are out and an opponent is short of a suit, lead a suit that has been "
        "played. It costs them a trump, and your card in a new suit is kept for last."
    ),
)
def _force_a_trump(turn: Turn) -> Split | None:
    if len(turn.trumps_out) > 2 or not turn.has_shown_a_void(turn.opponents):
        return None
    led = {trick.led_suit for trick in turn.view.tricks}
    again = [card for card in turn.side if card.suit in led]
    fresh = [card for card in turn.side if card not in again]
    fact = N_("The suit of {best} has been led already, and {other} can wait.")
    return turn.split(again, fresh, fact)


@SIDE_LEADS.principle(
    "losers-last",
    Theme.LEADING,
    N_("Play for the march: losers last"),
    N_(
        "While the makers can still take every trick, or have the point in hand, lead trumps and "
        "winners first. A loser may be good after the opponents have had to throw cards."
    ),
)
def _losers_last(turn: Turn) -> Split | None:
    is_march_on = turn.tricks_lacking[1] == 3 and not turn.has_shown_a_void(turn.opponents)
    if not turn.is_making or not (is_march_on or turn.needs_no_help):
        return None
    fact = N_("{other} may give up the lead at once, and can wait until after {best}.")
    return turn.split(turn.but(*turn.side_losers), turn.side_losers, fact)
