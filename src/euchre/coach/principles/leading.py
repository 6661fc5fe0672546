"""Principles for the lead to a trick."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_

LEADING = Chapter[Turn]()


@LEADING.principle(
    "two-aces",
    Theme.AGAINST_LONERS,
    N_("With two aces, lead one"),
    N_(
        "Against a loner, lead one of two aces. Otherwise you must guess at the fourth trick "
        "which of them to keep."
    ),
)
def _two_aces(turn: Turn) -> Split | None:
    aces = turn.side_winners
    if not turn.can_stop_a_loner or len({card.suit for card in aces}) < 2:
        return None
    fact = N_("Only one of {cards} can be kept for the last trick.")
    return turn.split(aces, turn.side_losers, fact, cards=tuple(aces))


@LEADING.principle(
    "trump-to-partner",
    Theme.LEADING,
    N_("Lead trump to partner's call"),
    N_(
        "When partner has called, lead a trump at the first chance. It draws two of the "
        "opponents' trumps, and shows partner where a missing one lies."
    ),
)
def _trump_to_partner(turn: Turn) -> Split | None:
    if not turn.partner_called or turn.trump_leads or not turn.opponents_may_trump:
        return None
    fact = N_("Partner called, and no trump has been led yet.")
    return turn.split(turn.playable_trumps, turn.side, fact)


@LEADING.principle(
    "draw-trumps",
    Theme.LEADING,
    N_("Draw trumps"),
    N_(
        "As maker, lead your top trump while the opponents may hold any. Then they cannot trump "
        "your side winners."
    ),
)
def _draw_trumps(turn: Turn) -> Split | None:
    if not turn.is_making or not turn.opponents_may_trump or len(turn.trumps) < 2:
        return None
    tops = [card for card in turn.trumps if turn.is_boss(card)]
    fact = N_("No trump that is still out beats {best}: it wins and draws trumps.")
    return turn.split(tops, turn.but(*tops), fact)


@LEADING.principle(
    "stop-drawing",
    Theme.LEADING,
    N_("Stop drawing trumps in time"),
    N_(
        "Once trumps have been led, another round may only cost your side two for none. Keep "
        "your last trump to get the lead back, and lead a side suit."
    ),
)
def _stop_drawing(turn: Turn) -> Split | None:
    if not turn.is_making or not turn.trump_leads or turn.view.alone:
        return None
    fact = N_("Trumps have been led already, and {other} can take a later trick.")
    return turn.split(turn.side, turn.playable_trumps, fact)


@LEADING.principle(
    "no-trump-lead",
    Theme.DEFENDING,
    N_("Do not lead trump on defence"),
    N_("A trump lead does the maker's work, and draws partner's trumps too. Lead a side suit."),
)
def _no_trump_lead(turn: Turn) -> Split | None:
    if turn.is_making:
        return None
    return turn.split(turn.side, turn.playable_trumps, N_("{other} draws trumps for the makers."))


@LEADING.principle(
    "lead-an-ace",
    Theme.DEFENDING,
    N_("Lead an ace on defence"),
    N_("Take your side winners early, before the makers have thrown away their cards in the suit."),
)
def _lead_an_ace(turn: Turn) -> Split | None:
    if turn.is_making or turn.view.alone:
        return None
    fact = N_("{best} is the highest card left in its suit, and may be trumped later.")
    return turn.split(turn.side_winners, turn.side_losers, fact)
