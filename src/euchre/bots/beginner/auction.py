"""Bid Euchre's auction, and the top bidder's choice of trump."""

from euchre.bots.beginner.counting import hand_tricks, low_tricks
from euchre.rules import Action, Suit, View
from euchre.rules.actions import BID_ALONE, PASS

# Hundredths of a trick.
_FROM_PARTNER_AND_THE_LEAD = 155
_TO_OVERBID_PARTNER = 60
_TO_BID_ALONE = 440


def bid(view: View) -> Action:
    """Bid as little as takes the lead, since makers score the tricks that they take anyway."""
    assert view.seat is not None
    rules, legal = view.rules, view.legal_actions
    counts = [hand_tricks(view.hand, trump) for trump in Suit]
    counts += [hand_tricks(view.hand, None)] if rules.no_trump else []
    counts += [low_tricks(view.hand)] if rules.low_no_trump else []
    if max(counts) >= _TO_BID_ALONE and BID_ALONE in legal:
        return BID_ALONE
    expected = max(counts) + _FROM_PARTNER_AND_THE_LEAD
    if view.bidder in view.seat.partners:
        expected -= _TO_OVERBID_PARTNER
    within_reach = (each for each in legal if each.tricks and 100 * each.tricks <= expected)
    return next(within_reach, PASS if PASS in legal else legal[0])


def name_trump(view: View) -> Action:
    def count(call: Action) -> int:
        return low_tricks(view.hand) if call.low else hand_tricks(view.hand, call.suit)

    return max(view.legal_actions, key=count)
