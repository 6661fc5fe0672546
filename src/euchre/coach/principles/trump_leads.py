"""Principles for whether to lead a trump, and which."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_

TRUMP_LEADS = Chapter[Turn]()


@TRUMP_LEADS.principle(
    "loner-top-down",
    Theme.LEADING,
    N_("Alone, lead from the top"),
    N_(
        "Playing alone, lead your trumps first and your weakest card last. The defenders must "
        "throw cards before they know which to keep."
    ),
)
def _loner_top_down(turn: Turn) -> Split | None:
    if not turn.is_maker or not turn.view.alone or not turn.trumps:
        return None
    if not turn.is_boss(turn.trumps[0]):
        return None
    fact = N_("{best} is a sure trick, and forces discards before {other} is led.")
    return turn.split(turn.top_trumps, turn.side, fact)


@TRUMP_LEADS.principle(
    "trump-to-partner",
    Theme.LEADING,
    N_("Lead trump to partner's call"),
    N_(
        "When partner has called, lead a trump early if you have a bower or two trumps. "
        "It draws the opponents' trumps, and shows partner where a missing one lies."
    ),
)
def _trump_to_partner(turn: Turn) -> Split | None:
    if not turn.partner_called or turn.trump_leads or not turn.opponents_may_trump:
        return None
    if not turn.trumps or turn.tricks_lacking[0] < 2 or turn.tricks_lacking[1] < 3:
        return None
    if len(turn.trumps) < 2 and not turn.has_bower:
        return None
    fact = N_("Partner called, and no trump has been led yet.")
    return turn.split(turn.playable_trumps, turn.side, fact)


@TRUMP_LEADS.principle(
    "trumps-before-aces",
    Theme.LEADING,
    N_("Trumps before aces"),
    N_(
        "When your side has called, lead a round of trumps before a side ace. An opponent who "
        "could have trumped the ace may then have no trump left."
    ),
)
def _trumps_before_aces(turn: Turn) -> Split | None:
    if not turn.is_making or not turn.opponents_may_trump:
        return None
    is_early = not turn.trump_leads and turn.tricks_lacking[0] > 1
    is_early &= turn.is_maker or len(turn.side_losers) < 2
    is_solid = not turn.side_losers and turn.tricks_lacking[0] != 1
    if not (turn.sure_trumps or is_early or is_solid):
        return None
    fact = N_("{best} draws trumps first, so that {other} is harder to trump.")
    return turn.split(turn.playable_trumps, turn.side_winners, fact)


@TRUMP_LEADS.principle(
    "draw-trumps",
    Theme.LEADING,
    N_("Draw trumps"),
    N_(
        "When your side has called, lead trumps if you have three, or good ones and at most one "
        "side loser. Each round can take two of the opponents'."
    ),
)
def _draw_trumps(turn: Turn) -> Split | None:
    if not turn.is_making or not turn.opponents_may_trump or not turn.trumps:
        return None
    is_long = len(turn.trumps) > 1 or (turn.is_maker and turn.tricks_lacking[0] > 1)
    if not (turn.sure_trumps or len(turn.trumps) > 2 or (is_long and len(turn.side_losers) < 2)):
        return None
    if len(turn.side_losers) > 1 and not turn.needs_no_help and len(turn.trumps) < 3:
        return None
    fact = N_("The opponents may still hold trumps, and {best} draws them.")
    return turn.split(turn.playable_trumps, turn.side, fact)


@TRUMP_LEADS.principle(
    "top-trump",
    Theme.LEADING,
    N_("Draw with your top trump"),
    N_(
        "From a strong holding, lead your highest trump. It wins or forces out a bower, where a "
        "low one lets a small trump take the trick."
    ),
)
def _top_trump(turn: Turn) -> Split | None:
    if not turn.is_making or not (turn.sure_trumps or len(turn.trumps) > 2):
        return None
    lower = [card for card in turn.playable_trumps if card not in turn.top_trumps]
    fact = N_("Fewer of the trumps that are out beat {best} than {other}.")
    return turn.split(turn.top_trumps, lower, fact)


@TRUMP_LEADS.principle(
    "lead-low-trump",
    Theme.LEADING,
    N_("Without the top trump, lead a low one"),
    N_(
        "When a higher trump is out, draw the first round with a low one. Partner may win it, "
        "and your best trump is left to take a later trick."
    ),
)
def _lead_low_trump(turn: Turn) -> Split | None:
    if not turn.trumps or turn.is_boss(turn.trumps[0]) or turn.trump_leads:
        return None
    if not turn.partner_may_trump or turn.sure_trumps or turn.tricks_lacking[0] < 1:
        return None
    lower = [card for card in turn.playable_trumps if card not in turn.top_trumps]
    fact = N_("{best} draws trumps as well, and saves {other}.")
    return turn.split(lower, turn.top_trumps, fact)


@TRUMP_LEADS.principle(
    "stop-drawing",
    Theme.LEADING,
    N_("Stop drawing trumps in time"),
    N_(
        "Once trumps have been led, another round may only draw partner's. Unless your own cards "
        "are enough, keep your trump to get the lead back, and lead a side suit."
    ),
)
def _stop_drawing(turn: Turn) -> Split | None:
    if not turn.is_making or not turn.trump_leads or not turn.partner_may_trump:
        return None
    if turn.opponents_may_trump and len(turn.trumps) > 1 and turn.sure_trumps > 1:
        return None
    if turn.sure_trumps and not turn.side_losers:
        return None
    fact = N_("Trumps have been led already, and {other} would draw any that partner has left.")
    return turn.split(turn.side, turn.playable_trumps, fact)


@TRUMP_LEADS.principle(
    "keep-control",
    Theme.LEADING,
    N_("With a thin call, keep your trumps"),
    N_(
        "When your own cards are not enough for the point, you need partner's trumps and your own "
        "to take tricks separately. Lead a side suit, and trump the return."
    ),
)
def _keep_control(turn: Turn) -> Split | None:
    if not turn.is_making or not turn.partner_may_trump or len(turn.trumps) > 2:
        return None
    if not turn.view.tricks or turn.has_shown_a_void(turn.allies):
        return None
    if turn.needs_no_help and turn.tricks_lacking[0] > 0:
        return None
    if len(turn.side_losers) < min(2, len(turn.side)) or not turn.side_losers:
        return None
    fact = N_("The hand needs help from partner, and {best} keeps {other} back to trump with.")
    return turn.split(turn.side, turn.playable_trumps, fact)


@TRUMP_LEADS.principle(
    "last-stand",
    Theme.LEADING,
    N_("With no trick to spare, lead trump"),
    N_(
        "When the other side needs only one more trick, a side card that is trumped ends it. "
        "Lead your trump first, to draw theirs."
    ),
)
def _last_stand(turn: Turn) -> Split | None:
    if turn.tricks_lacking[1] != 1:
        return None
    fact = N_("The other side needs one more trick, and could get it by trumping {other}.")
    return turn.split(turn.playable_trumps, turn.side, fact) if turn.opponents_may_trump else None


@TRUMP_LEADS.principle(
    "play-for-the-euchre",
    Theme.DEFENDING,
    N_("With a strong defence, lead trump"),
    N_(
        "With a side ace, and three trumps or two sure ones, defend as if you had called. Draw "
        "the makers' trumps, so that your ace is not trumped."
    ),
)
def _play_for_the_euchre(turn: Turn) -> Split | None:
    if turn.is_making or turn.view.alone or not turn.side_winners:
        return None
    if not turn.opponents_may_trump or (len(turn.trumps) < 3 and turn.sure_trumps < 2):
        return None
    fact = N_("{best} draws the makers' trumps, and the hand has {cards} to cash afterwards.")
    return turn.split(turn.playable_trumps, turn.side, fact, cards=tuple(turn.side_winners))


@TRUMP_LEADS.principle(
    "no-trump-lead",
    Theme.DEFENDING,
    N_("Do not lead trump on defence"),
    N_("A trump lead does the maker's work, and draws partner's trumps too. Lead a side suit."),
)
def _no_trump_lead(turn: Turn) -> Split | None:
    if turn.is_making or len(turn.trumps) > 2:
        return None
    return turn.split(turn.side, turn.playable_trumps, N_("{other} draws trumps for the makers."))


@TRUMP_LEADS.principle(
    "two-for-one",
    Theme.LEADING,
    N_("When partner has no trump, lead yours"),
    N_(
        "A trump lead costs nothing when partner has none, or sits out. It draws only the "
        "opponents' trumps, or makes them throw a card."
    ),
)
def _two_for_one(turn: Turn) -> Split | None:
    if turn.partner_may_trump or turn.tricks_lacking[0] == 1:
        return None
    fact = N_("{best} cannot draw a trump from partner, and the opponents must play to it.")
    return turn.split(turn.playable_trumps, turn.side, fact)


@TRUMP_LEADS.principle(
    "save-the-top-trump",
    Theme.LEADING,
    N_("Save your top trump"),
    N_(
        "While your side needs tricks from partner, do not lead your highest trump. Partner's "
        "trumps fall under it, and later it can win back the lead."
    ),
)
def _save_the_top_trump(turn: Turn) -> Split | None:
    if turn.needs_no_help or not turn.partner_may_trump or len(turn.trumps) > 3:
        return None
    if not turn.side_losers or turn.tricks_lacking[1] == 1:
        return None
    fact = N_("The hand needs help from partner, who may have to play a trump under {other}.")
    return turn.split(turn.but(*turn.top_trumps), turn.top_trumps, fact)


@TRUMP_LEADS.principle(
    "keep-the-last-trump",
    Theme.LEADING,
    N_("One trick short, keep your last trump"),
    N_(
        "When you need one more trick and your only trump can be beaten, lead a side card. Either "
        "it wins, or you may trump later."
    ),
)
def _keep_the_last_trump(turn: Turn) -> Split | None:
    if turn.tricks_lacking[0] != 1 or len(turn.trumps) != 1 or turn.is_boss(turn.trumps[0]):
        return None
    fact = N_("This side needs one more trick, and {other} can be beaten if it is led.")
    return turn.split(turn.side, turn.playable_trumps, fact)


@TRUMP_LEADS.principle(
    "keep-a-lone-trump",
    Theme.LEADING,
    N_("Do not lead your only trump"),
    N_(
        "While many trumps are out, a single trump does more by trumping than by being led. "
        "Lead a side card, unless the other side is already taking tricks."
    ),
)
def _keep_a_lone_trump(turn: Turn) -> Split | None:
    if len(turn.trumps) != 1 or len(turn.trumps_out) < 3 or turn.tricks_lacking[1] < 3:
        return None
    fact = N_("{other} is the hand's only trump, and {best} keeps it back to trump with.")
    return turn.split(turn.side, turn.playable_trumps, fact)


@TRUMP_LEADS.principle(
    "sure-trumps-first",
    Theme.LEADING,
    N_("Sure trumps before losers"),
    N_(
        "When each of your trumps is sure of a trick, lead one before a loser. The others must "
        "follow or throw a card, and your loser may then be good."
    ),
)
def _sure_trumps_first(turn: Turn) -> Split | None:
    if turn.partner_called or turn.has_upcard(turn.opponents):
        return None
    if turn.sure_trumps < len(turn.trumps):
        return None
    fact = N_("Every trump in the hand is sure of a trick, and {other} can wait.")
    return turn.split(turn.playable_trumps, turn.side_losers, fact)


@TRUMP_LEADS.principle(
    "one-loser",
    Theme.LEADING,
    N_("With only one loser, lead trump"),
    N_(
        "With two trumps or more and at most one side loser, you have little to trump and much "
        "to protect. Lead a trump, whoever called."
    ),
)
def _one_loser(turn: Turn) -> Split | None:
    if len(turn.trumps) < 2 or len(turn.side_losers) > 1:
        return None
    fact = N_("The hand has trumps to spare, and at most one side loser.")
    return turn.split(turn.playable_trumps, turn.side, fact)
