"""Principles for making trump."""

from euchre.coach.principles.hands import DEALER, FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, Bidding
from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.language import N_

CALLING = Chapter[Bidding]()


@CALLING.principle(
    "call-next",
    Theme.CALLING,
    N_("Call next"),
    N_(
        "In first or third seat, call the suit of the same colour as the one turned down, even "
        "with a thin hand. The dealer's side passed, so its bowers are probably of the other "
        "colour."
    ),
)
def _call_next(bid: Bidding) -> Split | None:
    if bid.is_first_round or bid.deals:
        return None
    hand = bid.holding(bid.next_suit)
    is_only_hope = hand.has_right and len(bid.defence) == 1
    is_thin_enough = hand.length == 1 and (hand.high_cards > 1 or is_only_hope)
    is_thin_enough &= bid.position == FIRST_SEAT
    if (hand.length < 2 and not is_thin_enough) or hand.length < bid.longest.length - 1:
        return None
    if hand.length < 3 and len(bid.defence) >= 3:
        return None
    crossing = [call for other in bid.others(hand) if other.length <= 2 for call in other.calls]
    fact = N_("The dealer's side turned down {down}, and {suit} is next, with {trumps} in hand.")
    return bid.split(hand.calls, bid.passing + crossing, fact, hand)


@CALLING.principle(
    "reverse-next",
    Theme.CALLING,
    N_("Call reverse next"),
    N_(
        "In second seat, call a suit of the other colour than the one turned down, even with a "
        "thin hand. Partner turned that colour down, and probably holds the other."
    ),
)
def _reverse_next(bid: Bidding) -> Split | None:
    if bid.is_first_round or bid.position != SECOND_SEAT:
        return None
    hand = bid.longest_of_other_colour
    if hand is None or hand.length < 2 or hand.length < bid.longest.length - 1:
        return None
    if hand.length < 3 and len(bid.defence) >= 3:
        return None
    fact = N_("Partner turned down {down}, so {suit} is reverse next, with {trumps} in hand.")
    return bid.split(hand.calls, bid.passing, fact, hand)


@CALLING.principle(
    "keep-the-bower",
    Theme.CALLING,
    N_("Do not turn down a bower"),
    N_("As dealer, pick up a jack with any other trump. It is a sure trick, and a pass buries it."),
)
def _keep_the_bower(bid: Bidding) -> Split | None:
    if not bid.is_first_round or bid.position != DEALER or not bid.is_bower_up:
        return None
    if bid.longest.length < 2:
        return None
    fact = N_("A pass buries {upcard}, and with it the trumps would be {trumps}.")
    return bid.split(bid.longest.calls, bid.passing, fact)


@CALLING.principle(
    "assist",
    Theme.CALLING,
    N_("Order up to partner"),
    N_(
        "In second seat the upcard goes to partner, so count it as your side's. Two trumps are "
        "often enough, unless a jack is up or you hold jacks of the other colour."
    ),
)
def _assist(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != SECOND_SEAT or hand.length < 2:
        return None
    has_defence = len(bid.defence) >= 3 or (hand.jacks_aside and not hand.stops_a_loner)
    if hand.length == 2 and (
        bid.is_bower_up or (has_defence and hand.side_losers and not hand.has_right)
    ):
        return None
    if hand.voids:
        fact = N_("Partner would pick up {upcard}, and this hand has {trumps} and no {voids}.")
    else:
        fact = N_("Partner would pick up {upcard}, and this hand has {trumps}.")
    return bid.split(hand.calls, bid.passing, fact)


@CALLING.principle(
    "count-voids",
    Theme.CALLING,
    N_("Count your voids"),
    N_(
        "A hand of only two suits is stronger than it looks: even small trumps win tricks when "
        "there is a suit to trump. Call with three trumps, or with two as dealer."
    ),
)
def _count_voids(bid: Bidding) -> Split | None:
    hand = bid.longest
    if len(hand.voids) < 2 or not (2 if bid.position == DEALER else 3) <= hand.length <= 3:
        return None
    if bid.is_first_round and not bid.deals and bid.is_bower_up:
        return None
    fact = N_("The hand would have voids ({voids}), in which {trumps} can trump.")
    return bid.split(hand.calls, bid.passing, fact)


@CALLING.principle(
    "dealer-picks-up",
    Theme.CALLING,
    N_("Pick up light as dealer"),
    N_(
        "The dealer gains a trump and can empty a suit. Pick up with any three trumps, or with "
        "two and little defence. A pass gives first seat the choice of three suits."
    ),
)
def _dealer_picks_up(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != DEALER or hand.length < 2:
        return None
    if hand.length == 2 and (len(bid.defence) >= 3 or (hand.jacks_aside and not hand.high_cards)):
        return None
    fact = N_("The dealer gains {upcard} and a discard, and the trumps would be {trumps}.")
    return bid.split(hand.calls, bid.passing, fact)


@CALLING.principle(
    "three-trumps",
    Theme.CALLING,
    N_("Call with three trumps"),
    N_(
        "Three trumps are usually two tricks, and partner is good for one. To order up to an "
        "opponent you also want a bower or an ace, and an upcard that is no jack."
    ),
)
def _three_trumps(bid: Bidding) -> Split | None:
    hand = bid.longest
    if hand.length < 3:
        return None
    arms_dealer = bid.is_first_round and not bid.deals
    if arms_dealer and hand.length == 3 and (bid.is_bower_up or not hand.high_cards):
        return None
    return bid.split(hand.calls, bid.passing, N_("In {suit} the hand has {trumps} for trumps."))


@CALLING.principle(
    "count-on-partner",
    Theme.CALLING,
    N_("Count on partner for a trick"),
    N_(
        "In the second round the right bower, another trump and a side ace are a call. They are "
        "about two tricks, and partner usually has the third."
    ),
)
def _count_on_partner(bid: Bidding) -> Split | None:
    fitting = [each for each in bid.holdings.values() if each.has_right and each.aces]
    hand = bid.longest_of(fitting)
    if bid.is_first_round or hand is None or hand.length < 2:
        return None
    return Split(hand.calls, bid.passing, hand.summary)


@CALLING.principle(
    "right-and-void",
    Theme.CALLING,
    N_("The right bower and a void"),
    N_(
        "The right bower is a sure trick, and a void is a chance of another. With both, and no "
        "jack of the other colour to defend with, call from any seat but the third."
    ),
)
def _right_and_void(bid: Bidding) -> Split | None:
    hand = bid.longest
    if bid.position == THIRD_SEAT or not hand.has_right or not hand.voids or hand.jacks_aside:
        return None
    fact = N_("In {suit} the trumps would be {trumps}, and the hand would have no {voids}.")
    return bid.split(hand.calls, bid.passing, fact)


@CALLING.principle(
    "last-call",
    Theme.CALLING,
    N_("Call light late in the second round"),
    N_(
        "When the others have passed twice, nobody is strong. In third seat or as dealer, two "
        "trumps and a bower or an ace are enough."
    ),
)
def _last_call(bid: Bidding) -> Split | None:
    hand = bid.longest
    if bid.is_first_round or bid.position < THIRD_SEAT or hand.length < 2 or not hand.high_cards:
        return None
    fact = N_("An opponent and partner have passed twice, and this hand has {trumps} in {suit}.")
    return bid.split(hand.calls, bid.passing, fact)


@CALLING.principle(
    "longest-suit",
    Theme.CALLING,
    N_("Name your longest suit"),
    N_("Length counts for more than height: name the suit that gives you most trumps."),
)
def _longest_suit(bid: Bidding) -> Split | None:
    hand = bid.longest
    if bid.is_first_round or (bid.passing and hand.length + hand.high_cards < 3):
        return None
    shorter = [
        call for each in bid.others(hand) if each.length < hand.length for call in each.calls
    ]
    fact = N_("The hand has most trumps in {suit}: {trumps}.")
    return bid.split(hand.calls, shorter, fact)


@CALLING.principle(
    "call-without-defence",
    Theme.CALLING,
    N_("With little defence, call something"),
    N_(
        "In the second round a pass lets an opponent name a better suit, perhaps alone. With two "
        "cards of a suit and few jacks and aces, a thin call costs less."
    ),
)
def _call_without_defence(bid: Bidding) -> Split | None:
    if bid.is_first_round or bid.position == DEALER or len(bid.defence) >= 3:
        return None
    if bid.position == FIRST_SEAT and not bid.longest.voids:
        return None
    calls = [call for each in bid.holdings.values() if each.length >= 2 for call in each.calls]
    fact = N_("After a pass an opponent may name any suit, and this hand has few jacks and aces.")
    return bid.split(calls, bid.passing, fact)
