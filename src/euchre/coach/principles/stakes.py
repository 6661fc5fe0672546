"""Principles for what a call is worth: donating, and going alone."""

from euchre.coach.principles.hands import FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, Bidding
from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.language import N_
from euchre.rules import Rank

STAKES = Chapter[Bidding]()

_EUCHRE = 2  # points, which is also the most that two partners can score


def _calls_for_a_donation(bid: Bidding) -> bool:
    hand, needed = bid.longest, bid.needed
    if not needed or hand.stops_a_loner or not bid.view.rules.has_loners:
        return False
    is_their_game = _EUCHRE < needed[1] <= bid.view.rules.lone_march_score
    return not hand.aces and hand.length < 2 and needed[0] == 1 and is_their_game


@STAKES.principle(
    "donate",
    Theme.SCORE,
    N_("Donate to stop a loner"),
    N_(
        "At 9 against 6 or 7, a loner wins the game for the dealer's side and a euchre does "
        "not. With no stopper, no side ace and at most one trump, order up from first or "
        "third seat."
    ),
)
def _donate(bid: Bidding) -> Split | None:
    if not bid.is_first_round or bid.deals or not _calls_for_a_donation(bid):
        return None
    fact = N_("At {score} a loner wins the game for the opponents, and this hand has no stopper.")
    return bid.split(bid.longest.together, bid.passing, fact)


@STAKES.principle(
    "no-donation",
    Theme.SCORE,
    N_("Donate only when you must"),
    N_(
        "A donation gives two sure points to prevent a loner that seldom comes. It pays best at "
        "9 against 6 or 7, and seldom if you have a stopper or an ace."
    ),
)
def _no_donation(bid: Bidding) -> Split | None:
    hand, needed = bid.longest, bid.needed
    if not bid.is_first_round or bid.position != FIRST_SEAT or _calls_for_a_donation(bid):
        return None
    if not needed or needed[0] >= needed[1] or hand.length > 2 or hand.high_cards > 1:
        return None
    if hand.stops_a_loner:
        fact = N_("Ordering up would be a donation, but {trumps} can stop a loner.")
    elif needed[1] > bid.view.rules.lone_march_score:
        fact = N_("Ordering up would be a donation, but at {score} no loner ends the game.")
    elif needed[1] <= _EUCHRE:
        fact = N_("Ordering up would be a donation, but at {score} a euchre loses the game.")
    elif hand.aces:
        fact = N_("Ordering up would be a donation, but {aces} may stop a loner.")
    else:
        fact = N_("Ordering up would be a donation, at {score} with {upcard} up.")
    return bid.split(bid.passing, hand.together, fact)


@STAKES.principle(
    "call-at-nine",
    Theme.SCORE,
    N_("Call light when they need one point"),
    N_(
        "When the opponents need only one point, a euchre costs no more than their own call "
        "would. Do not leave the call to them: as the dealer's side or in round two, take it."
    ),
)
def _call_at_nine(bid: Bidding) -> Split | None:
    if not bid.needed or bid.needed[1] > 1 or (bid.is_first_round and not bid.deals):
        return None
    if bid.is_first_round and bid.longest.length < 2:
        return None
    if bid.position == SECOND_SEAT and bid.longest.jacks_aside:
        return None
    calls = [call for each in bid.holdings.values() if each.trumps for call in each.calls]
    fact = N_("At {score} any point wins the game for the opponents, so a euchre costs no more.")
    return bid.split(calls, bid.passing, fact)


@STAKES.principle(
    "needless-loner",
    Theme.SCORE,
    N_("No loner when two points win"),
    N_("At 8 or 9 in a game to 10, four points are no better than two. Take partner along."),
)
def _needless_loner(bid: Bidding) -> Split | None:
    if not bid.needed or bid.needed[0] > _EUCHRE or bid.longest.length < 3:
        return None
    fact = N_("Two points win the game, so going alone has nothing to gain.")
    return bid.split(bid.longest.together, bid.longest.alone, fact)


@STAKES.principle(
    "thin-loner",
    Theme.LONERS,
    N_("Try the thin loner"),
    N_(
        "A loner that is stopped nearly always scores its point all the same. Count 2 for each "
        "trump and side ace, 1 for each void, 1 more for the left and 2 for the right. Go alone "
        "with 11, but in second or third seat with 12 if you have a side loser."
    ),
)
def _thin_loner(bid: Bidding) -> Split | None:
    hand = bid.longest
    if (bid.needed and bid.needed[0] <= _EUCHRE) or hand.length < 2:
        return None
    count = 2 * (hand.length + len(hand.aces)) + len(hand.voids) + len(hand.bowers) + hand.has_right
    if count < 11 + (bid.position in (SECOND_SEAT, THIRD_SEAT) and bool(hand.side_losers)):
        return None
    if not hand.side:
        fact = N_("All five cards would be trumps.")
    elif not hand.side_losers:
        fact = N_("The trumps would be {trumps}, and an ace heads each side suit.")
    else:
        fact = N_("The trumps would be {trumps}, and on the side only {cards} may lose.")
    return bid.split(hand.alone, hand.together, fact, cards=hand.side_losers)


@STAKES.principle(
    "four-trumps",
    Theme.LONERS,
    N_("Four trumps and a king: go alone"),
    N_(
        "With four trumps your side card is led last, when the defenders have had to throw four "
        "cards. By then a king is often as good as an ace."
    ),
)
def _four_trumps(bid: Bidding) -> Split | None:
    hand = bid.longest
    if (bid.needed and bid.needed[0] <= _EUCHRE) or hand.length != 4:
        return None
    if hand.side[0].rank is not Rank.KING:
        return None
    fact = N_("The trumps would be {trumps}, and on the side only {cards} may lose.")
    return bid.split(hand.alone, hand.together, fact, cards=hand.side)


@STAKES.principle(
    "take-partner",
    Theme.LONERS,
    N_("With two losers, take partner along"),
    N_(
        "A hand with two likely losers, in trumps or on the side, seldom takes all five tricks "
        "alone. Partner can cover one of them, and guards against a euchre."
    ),
)
def _take_partner(bid: Bidding) -> Split | None:
    hand = bid.longest
    if bid.needed and bid.needed[0] <= _EUCHRE:
        return None
    losers = (*hand.trump_losers, *hand.side_losers)
    if hand.length + hand.high_cards < 4 or len(losers) < 2:
        return None
    fact = N_("{cards} may lose, with no partner to cover them.")
    return bid.split(hand.together, hand.alone, fact, cards=losers)
