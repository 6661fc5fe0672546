"""Principles for passing."""

from euchre.coach.principles.hands import FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, Bidding
from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.language import N_

PASSING = Chapter[Bidding]()


@PASSING.principle(
    "bower-to-opponents",
    Theme.PASSING,
    N_("Do not order a bower to the opponents"),
    N_("Ordering up a jack gives the dealer the best card in the game. Let the dealer call it."),
)
def _bower_to_opponents(bid: Bidding) -> Split | None:
    if not bid.is_first_round or bid.deals or not bid.is_bower_up:
        return None
    return bid.split(bid.passing, bid.longest.calls, N_("An opponent would pick up {upcard}."))


@PASSING.principle(
    "wait-for-next",
    Theme.PASSING,
    N_("Wait for next"),
    N_(
        "In first seat with a hand that is as good in next, pass. If the dealer picks up you may "
        "euchre, and if not you call next without giving away a trump."
    ),
)
def _wait_for_next(bid: Bidding) -> Split | None:
    if not bid.is_first_round or bid.position != FIRST_SEAT:
        return None
    hand, later = bid.longest, bid.holding(bid.next_suit)
    if not 2 <= hand.length <= 3 or later.length < 2:
        return None
    fact = N_("First seat calls first in round two, and has {trumps} in {suit}, which is next.")
    return bid.split(bid.passing, hand.calls, fact, later)


@PASSING.principle(
    "third-seat",
    Theme.PASSING,
    N_("Third seat needs a strong hand"),
    N_(
        "From third seat you give the dealer a trump, you do not lead, and you take away "
        "partner's call in the second round. Even three trumps are often too few."
    ),
)
def _third_seat(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != THIRD_SEAT:
        return None
    if hand.length < 2 or hand.length + hand.high_cards > 5:
        return None
    fact = N_("The dealer would gain {upcard}, and partner would lose the first call of round two.")
    return bid.split(bid.passing, hand.calls, fact)


@PASSING.principle(
    "upcard-to-opponents",
    Theme.PASSING,
    N_("Count the upcard against you"),
    N_(
        "An order from first seat gives the dealer a trump and a void. Two trumps are too few, "
        "and three need two bowers or aces beside them."
    ),
)
def _upcard_to_opponents(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != FIRST_SEAT:
        return None
    if hand.length != 2 and not (hand.length == 3 and hand.high_cards < 2):
        return None
    fact = N_("The dealer would gain {upcard} and a discard, against this hand's {trumps}.")
    return bid.split(bid.passing, hand.calls, fact)


@PASSING.principle(
    "leave-the-bower",
    Theme.PASSING,
    N_("Leave a bower to partner"),
    N_(
        "When partner turns up a jack, pass with only two trumps. Partner will usually pick it "
        "up anyway, and an order rules out partner's loner."
    ),
)
def _leave_the_bower(bid: Bidding) -> Split | None:
    if not bid.is_first_round or bid.position != SECOND_SEAT or not bid.is_bower_up:
        return None
    if not 1 <= bid.longest.length <= 2:
        return None
    fact = N_("After a pass partner can still pick up {upcard}, and go alone.")
    return bid.split(bid.passing, bid.longest.calls, fact)


@PASSING.principle(
    "crossing",
    Theme.PASSING,
    N_("Do not cross the suit"),
    N_(
        "A dealer who turns a suit down probably holds the other colour. To call that colour from "
        "first seat takes the right bower, or three trumps with an ace or two voids."
    ),
)
def _crossing(bid: Bidding) -> Split | None:
    if bid.is_first_round or bid.position != FIRST_SEAT:
        return None
    hand = bid.longest_of_other_colour
    if hand is None or hand.has_right or not 2 <= hand.length <= 3:
        return None
    if hand.length == 3 and (hand.aces or len(hand.voids) > 1):
        return None
    fact = N_("With {down} turned down, the opponents are likelier to be strong in {suit}.")
    return bid.split(bid.passing, hand.calls, fact, hand)


@PASSING.principle(
    "next-is-theirs",
    Theme.PASSING,
    N_("Next is the other side's suit"),
    N_(
        "A partner who turned a suit down seldom has a bower of that colour. In second seat, do "
        "not call next with two trumps unless one of them is a bower."
    ),
)
def _next_is_theirs(bid: Bidding) -> Split | None:
    hand = bid.holding(bid.next_suit)
    if bid.is_first_round or bid.position != SECOND_SEAT or hand.length != 2 or hand.bowers:
        return None
    fact = N_("Partner turned down {down}, so {trumps} can expect little help in {suit}.")
    return bid.split(bid.passing, hand.calls, fact, hand)


@PASSING.principle(
    "pass-with-defence",
    Theme.PASSING,
    N_("Pass when you can stop the other suits"),
    N_(
        "With only two trumps, and jacks and aces that will take tricks whatever is called, "
        "pass. The opponents may call and be euchred."
    ),
)
def _pass_with_defence(bid: Bidding) -> Split | None:
    hand = bid.longest
    if hand.length != 2 or len(bid.defence) < 2 or not (bid.is_first_round or hand.jacks_aside):
        return None
    if bid.position == SECOND_SEAT and not hand.jacks_aside:
        return None
    if not hand.side_losers or (bid.is_first_round and bid.is_bower_up and bid.deals):
        return None
    fact = N_(
        "No suit gives more than two trumps, and {cards} can take tricks against another call."
    )
    return bid.split(bid.passing, bid.calls, fact, cards=bid.defence)


@PASSING.principle(
    "too-few-trumps",
    Theme.PASSING,
    N_("Do not call without trumps"),
    N_("One trump is no call, whatever aces go with it, and two seldom are in the first round."),
)
def _too_few_trumps(bid: Bidding) -> Split | None:
    hand = bid.longest
    most = 2 if bid.is_first_round and not (bid.deals and bid.is_bower_up) else 1
    if hand.length > most:
        return None
    return Split(bid.passing, bid.calls, hand.summary)


@PASSING.principle(
    "short-suit",
    Theme.PASSING,
    N_("Do not name a suit that you hardly hold"),
    N_("Next is no reason to call by itself. With one trump that is no bower, or none, pass."),
)
def _short_suit(bid: Bidding) -> Split | None:
    short = [each for each in bid.holdings.values() if each.length <= 1 and not each.bowers]
    if bid.is_first_round:
        return None
    fact = N_("{other} would leave the hand with at most one trump, and no bower.")
    return bid.split(bid.passing, [call for each in short for call in each.calls], fact)
