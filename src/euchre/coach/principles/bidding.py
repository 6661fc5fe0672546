"""Principles for calling, passing and going alone."""

from euchre.coach.principles.hands import DEALER, FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, Bidding
from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.wording import say, score_line
from euchre.language import N_
from euchre.rules import Rank

BIDDING = Chapter[Bidding]()


@BIDDING.principle(
    "needless-loner",
    Theme.SCORE,
    N_("No loner when two points win"),
    N_("At 8 or 9 in a game to 10, four points are no better than two. Take partner along."),
)
def _needless_loner(bid: Bidding) -> Split | None:
    if not bid.needed or bid.needed[0] > 2 or bid.longest.length < 3:
        return None
    fact = say(N_("Two points win the game, so going alone has nothing to gain."))
    return Split(bid.longest.together, bid.longest.alone, fact)


@BIDDING.principle(
    "donate",
    Theme.SCORE,
    N_("Donate to stop a loner"),
    N_(
        "When a loner would win the game for the dealer's side and a euchre would not, order up "
        "from first seat unless you can stop a march. Giving two points keeps you in the game."
    ),
)
def _donate(bid: Bidding) -> Split | None:
    if not bid.is_first_round or bid.position != FIRST_SEAT or not bid.needed:
        return None
    (ours, theirs), hand = bid.needed, bid.longest
    if ours > 2 or not 2 < theirs <= bid.view.rules.lone_march_score or hand.stops_a_loner:
        return None
    fact = N_("At {score} a loner wins the game for the opponents, and this hand may not stop one.")
    return Split(hand.together, bid.passing, say(fact, score=score_line(bid.view.score, bid.team)))


@BIDDING.principle(
    "thin-loner",
    Theme.LONERS,
    N_("Try the thin loner"),
    N_(
        "With three good trumps and an ace, or with four trumps, go alone even if one card may "
        "lose. A failed loner nearly always scores its point, and a made one scores four."
    ),
)
def _thin_loner(bid: Bidding) -> Split | None:
    hand = bid.longest
    if (bid.needed and bid.needed[0] <= 2) or hand.length < 3 or hand.length + hand.high_cards < 6:
        return None
    return Split(hand.alone, hand.together, hand.summary)


@BIDDING.principle(
    "take-partner",
    Theme.LONERS,
    N_("With two losers, take partner along"),
    N_(
        "A hand with two likely losers seldom takes all five tricks alone. Partner can cover one "
        "of them, and guards against a euchre."
    ),
)
def _take_partner(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not 4 <= hand.length + hand.high_cards <= 5 or len(hand.side_losers) < 2:
        return None
    fact = say(N_("{cards} may lose, with no partner to cover them."), cards=hand.side_losers)
    return Split(hand.together, hand.alone, fact)


@BIDDING.principle(
    "call-next",
    Theme.CALLING,
    N_("Call next"),
    N_(
        "In first seat, call the suit of the same colour as the one turned down, even with a "
        "thin hand. The dealer's side passed, so its bowers are probably of the other colour."
    ),
)
def _call_next(bid: Bidding) -> Split | None:
    if bid.is_first_round or bid.position != FIRST_SEAT:
        return None
    hand = bid.holding(bid.next_suit)
    if hand.length < 2 or hand.length < bid.longest.length:
        return None
    fact = N_("The dealer's side turned down {down}, and {suit} is next.")
    return Split(hand.calls, bid.passing, say(fact, down=bid.view.upcard_suit, suit=hand.trump))


@BIDDING.principle(
    "reverse-next",
    Theme.CALLING,
    N_("Call reverse next"),
    N_(
        "In second seat, call a suit of the other colour than the one turned down, even with a "
        "thin hand. Partner turned that colour down, and probably holds the other."
    ),
)
def _reverse_next(bid: Bidding) -> Split | None:
    hand = bid.longest
    if bid.is_first_round or bid.position != SECOND_SEAT or hand.trump is bid.next_suit:
        return None
    if hand.length < 2:
        return None
    fact = N_("Partner turned down {down}, and {suit} is of the other colour.")
    return Split(hand.calls, bid.passing, say(fact, down=bid.view.upcard_suit, suit=hand.trump))


@BIDDING.principle(
    "dealer-picks-up",
    Theme.CALLING,
    N_("Pick up light as dealer"),
    N_(
        "The dealer gains a trump and can empty a suit, so two trumps with a bower or an ace are "
        "often enough. A pass gives first seat the choice of three suits."
    ),
)
def _dealer_picks_up(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != DEALER:
        return None
    if hand.length < 2 or hand.length + hand.high_cards < 3:
        return None
    fact = say(N_("The dealer gains {card} and a discard."), card=bid.view.upcard)
    return Split(hand.calls, bid.passing, fact)


@BIDDING.principle(
    "assist",
    Theme.CALLING,
    N_("Order up to partner"),
    N_(
        "In second seat the upcard goes to partner, so count it as your side's. Two trumps and a "
        "side ace are enough."
    ),
)
def _assist(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != SECOND_SEAT:
        return None
    if hand.length < 2 or hand.length + hand.high_cards < 3:
        return None
    fact = say(N_("Partner deals, and would pick up {card}."), card=bid.view.upcard)
    return Split(hand.calls, bid.passing, fact)


@BIDDING.principle(
    "third-seat",
    Theme.PASSING,
    N_("Third seat needs a strong hand"),
    N_(
        "From third seat you give the dealer a trump, you do not lead, and you take away "
        "partner's call in the second round. Order up only with three sure tricks."
    ),
)
def _third_seat(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.position != THIRD_SEAT:
        return None
    if hand.length < 2 or hand.length + hand.high_cards > 4:
        return None
    fact = N_("The dealer would gain {card}, and partner would lose the first call of round two.")
    return Split(bid.passing, hand.calls, say(fact, card=bid.view.upcard))


@BIDDING.principle(
    "bower-to-opponents",
    Theme.PASSING,
    N_("Do not order a bower to the opponents"),
    N_("Ordering up a jack gives the dealer the best card in the game. Let the dealer call it."),
)
def _bower_to_opponents(bid: Bidding) -> Split | None:
    hand = bid.longest
    if not bid.is_first_round or bid.deals or bid.view.upcard.rank is not Rank.JACK:
        return None
    if not 2 <= hand.length <= 3:
        return None
    fact = say(N_("An opponent would pick up {card}."), card=bid.view.upcard)
    return Split(bid.passing, hand.calls, fact)
