"""Principles for stopping a loner, on the lead or following."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_

AGAINST_LONERS = Chapter[Turn]()


@AGAINST_LONERS.principle(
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
    if not turn.is_leading or len({card.suit for card in aces}) < 2:
        return None
    fact = N_("Only one of {cards} can be kept for the last trick.")
    return turn.split(aces, turn.side_losers, fact, cards=tuple(aces))


@AGAINST_LONERS.principle(
    "keep-the-stopper",
    Theme.AGAINST_LONERS,
    N_("Keep your stopper"),
    N_(
        "One trick saves three points against a loner. Neither lead nor throw the trump or the "
        "only ace that may take it: the loner's weak card comes last."
    ),
)
def _keep_the_stopper(turn: Turn) -> Split | None:
    if not turn.is_leading and (turn.takers or turn.follows_suit):
        return None
    aces = turn.side_winners
    if turn.is_leading and len({card.suit for card in aces}) > 1:
        aces = []
    trumps = [card for card in turn.playable_trumps if not turn.is_boss(card)]
    fact = N_("{other} may stop the loner later, and playing it now gives that up.")
    return turn.split(turn.but(*aces, *turn.playable_trumps), aces + trumps, fact)


@AGAINST_LONERS.principle(
    "lead-long-to-loner",
    Theme.AGAINST_LONERS,
    N_("Against a loner, lead what partner may trump"),
    N_(
        "With no ace to lead against a loner, lead the suit with fewest cards out. Partner may "
        "trump it, and the maker must trump high or lose the trick."
    ),
)
def _lead_long_to_loner(turn: Turn) -> Split | None:
    if not turn.is_leading or turn.side_winners or not turn.partner_may_trump:
        return None
    common, rare = turn.by_cards_out(turn.side_losers)
    fact = N_("Fewer cards are out in the suit of {best}, so partner is likelier to trump it.")
    return turn.split(rare, common, fact)


@AGAINST_LONERS.principle(
    "keep-the-live-suit",
    Theme.AGAINST_LONERS,
    N_("Keep the suit that the loner can hold"),
    N_(
        "A loner who has failed to follow a suit cannot end with it. Throw that suit, however "
        "high your card, and keep another."
    ),
)
def _keep_the_live_suit(turn: Turn) -> Split | None:
    maker = turn.view.maker
    if turn.is_leading or maker is None:
        return None
    dead = [card for card in turn.side if turn.has_shown_out(maker, card)]
    live = [card for card in turn.side if card not in dead]
    fact = N_("{seat} has none of the suit of {best}, so it can stop nothing.")
    return turn.split(dead, live, fact, seat=maker)
