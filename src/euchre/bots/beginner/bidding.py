"""Bidding over an upcard, offers and discards. Each function has two or more legal actions."""

from euchre.bots.beginner.counting import card_tricks, hand_tricks, low_tricks, strength, without
from euchre.rules import Action, ActionKind, Phase, Suit, UpcardFate, View
from euchre.rules.actions import ALONE, DECLINE, DEFEND_ALONE, PASS, REDEAL

# Hundredths of a trick in one's own hand. With four, a call counts on partner for about one more.
# Two have so few cards in play that lesser ones win, and in cutthroat nobody helps.
_TO_CALL = {"two": 170, "three": 235, "four": 220, "six": 205}
_TO_GO_ALONE = 330
_TO_GO_ALONE_OR_PASS = 290
_TO_DEFEND_ALONE = 350
_SHARE_OF_UPCARD = 0.5
_NEXT_SUIT = 20
_MOST_POINTS_WITH_PARTNER = 2


def bid(view: View) -> Action:
    """Call the best suit if it is good enough, and alone if it is very good."""
    calls = [action for action in view.legal_actions if action != PASS]
    best = max(calls, key=lambda call: _tricks_after(view, call))
    tricks = _tricks_after(view, best)
    ways = {call.alone: call for call in calls if call.suit is best.suit}
    if False not in ways:  # the Canadian loner
        return ways[True] if tricks >= _TO_GO_ALONE_OR_PASS else PASS
    if tricks < _TO_CALL[view.rules.form] and PASS in view.legal_actions:
        return PASS
    return ways[_is_worth_a_loner(view, _trump_after(view, best))]


def call_blind(view: View) -> Action:
    """With no cards to look at, one suit is as good as another."""
    return view.legal_actions[0]


def claim_redeal(view: View) -> Action:
    """Give up a hand unless it is worth a call, or the bidding is over and partner has called."""
    assert view.seat is not None
    if view.upcard_fate is not UpcardFate.FACE_UP:
        return DECLINE if view.maker in view.seat.partners else REDEAL
    best = max(hand_tricks(view.hand, trump) for trump in Suit)
    return DECLINE if best >= _TO_CALL[view.rules.form] else REDEAL


def go_under(view: View) -> Action:
    """Swap the three cards that will be missed least, unless they make a hand worth a call."""
    trump = view.trump or view.upcard_suit
    if hand_tricks(view.hand, trump) >= _TO_CALL[view.rules.form]:
        return DECLINE
    swaps = [action for action in view.legal_actions if action != DECLINE]
    return max(swaps, key=lambda swap: hand_tricks(without(view.hand, swap.cards), trump))


def go_alone(view: View) -> Action:
    return ALONE if _is_worth_a_loner(view, view.trump) else DECLINE


def defend_alone(view: View) -> Action:
    is_strong = hand_tricks(view.hand, view.trump) >= _TO_DEFEND_ALONE
    return DEFEND_ALONE if is_strong and _needs_four(view) else DECLINE


def discard(view: View) -> Action:
    """Keep the best hand, which often leaves a void; between equals, drop the lowest."""

    def merit(action: Action) -> tuple[int, int]:
        kept = without(view.hand, action.cards)
        tricks = low_tricks(kept) if view.low else hand_tricks(kept, view.trump)
        return tricks, -strength(action.cards[0], view)

    return max(view.legal_actions, key=merit)


def give(view: View) -> Action:
    """The highest trump, or else the best card."""
    return max(view.legal_actions, key=lambda action: strength(action.cards[0], view))


def _trump_after(view: View, call: Action) -> Suit | None:
    return view.upcard_suit if call.kind is ActionKind.ORDER else call.suit


def _own_tricks(view: View, trump: Suit | None) -> int:
    """The count of the hand as it will be played: the dealer's may gain the upcard."""
    if view.seat != view.dealer or view.phase is Phase.SECOND_ROUND:
        return hand_tricks(view.hand, trump)
    return max(hand_tricks([view.upcard, *without(view.hand, [card])], trump) for card in view.hand)


def _tricks_after(view: View, call: Action) -> float:
    """The hand's count, adjusted for what the upcard gives or tells."""
    trump = _trump_after(view, call)
    tricks = _own_tricks(view, trump)
    deals = view.seat in view.dealer.team.seats
    if call.kind is ActionKind.CALL:
        # A dealer who turned a suit down is unlikely to hold the bowers of its colour.
        is_next = trump is view.upcard_suit.same_colour
        return tricks + (_NEXT_SUIT if is_next and not deals else 0)
    if view.seat == view.dealer:
        return tricks
    share = _SHARE_OF_UPCARD * card_tricks(view.upcard, trump)
    return tricks + (share if deals else -share)


def _is_worth_a_loner(view: View, trump: Suit | None) -> bool:
    if not view.rules.has_loners:
        return False
    arms_an_opponent = view.phase is Phase.FIRST_ROUND and view.seat not in view.dealer.team.seats
    risk = _SHARE_OF_UPCARD * card_tricks(view.upcard, trump) if arms_an_opponent else 0
    return _own_tricks(view, trump) - risk >= _TO_GO_ALONE and _needs_four(view)


def _needs_four(view: View) -> bool:
    """Whether four points are better than two, which they are not at 8 in a game to 10."""
    assert view.seat is not None
    needed = view.standing.needed(view.seat.team)
    return needed is None or needed > _MOST_POINTS_WITH_PARTNER
