"""What the seat on turn may do: a function of the public state and that seat's hand."""

from collections.abc import Sequence
from itertools import combinations

from euchre.rules import actions
from euchre.rules.actions import Action, ActionKind
from euchre.rules.cards import ALL_CARDS, Card, Rank, Suit
from euchre.rules.phases import Phase
from euchre.rules.ruleset import Rules
from euchre.rules.state import State

# Made once, by card index, since every turn needs several.
_PLAYS, _DISCARDS, _GIFTS = (
    tuple(Action(kind, (card,)) for card in ALL_CARDS)
    for kind in (ActionKind.PLAY, ActionKind.DISCARD, ActionKind.GIVE)
)
_CALLS = {
    suit: (Action(ActionKind.CALL, suit=suit), Action(ActionKind.CALL, suit=suit, alone=True))
    for suit in (*Suit, None)
}


def legal_actions(state: State, hand: Sequence[Card]) -> tuple[Action, ...]:
    match state.phase:
        case Phase.PLAY:
            return tuple([_PLAYS[card.index] for card in followers(state, hand) or hand])
        case Phase.FIRST_ROUND:
            return (actions.PASS, *_orders(state, hand))
        case Phase.SECOND_ROUND:
            calls = _calls(state, hand)
            return calls if is_stuck(state) else (actions.PASS, *calls)
        case Phase.DISCARD:
            kept = None if state.may_discard_upcard else state.upcard
            return tuple(_DISCARDS[card.index] for card in hand if card is not kept)
        case Phase.GIVE:
            return tuple(_GIFTS[card.index] for card in hand)
        case Phase.BLIND_CALL:
            return tuple(_CALLS[suit][0] for suit in Suit)
        case Phase.BLIND_ALONE:
            return (actions.DECLINE, actions.ALONE)
        case Phase.DEFEND_ALONE:
            return (actions.DECLINE, actions.DEFEND_ALONE)
        case Phase.REDEAL:
            qualifies = may_claim_redeal(state, hand)
            return (actions.DECLINE, actions.REDEAL) if qualifies else (actions.DECLINE,)
        case Phase.GO_UNDER:
            swaps = (
                Action(ActionKind.GO_UNDER, cards)
                for cards in combinations(hand, actions.CARDS_UNDER)
                if _may_go_under(state.rules, cards)
            )
            return (actions.DECLINE, *swaps)
        case Phase.AUCTION:
            return _bids(state) if is_stuck(state) else (actions.PASS, *_bids(state))
        case Phase.NAME_TRUMP:
            suits = (*Suit, None) if state.rules.no_trump else tuple(Suit)
            calls = tuple(_CALLS[suit][0] for suit in suits)
            return (*calls, actions.CALL_LOW) if state.rules.low_no_trump else calls
        case Phase.OVER:
            return ()


def is_legal(state: State, hand: Sequence[Card], action: Action) -> bool:
    if state.phase is Phase.PLAY and action.cards:  # most actions, so worth a short cut
        card = action.cards[0]
        is_play = action is _PLAYS[card.index] or action == _PLAYS[card.index]
        return is_play and card in (followers(state, hand) or hand)
    return action in legal_actions(state, hand)


def followers(state: State, hand: Sequence[Card]) -> list[Card]:
    """The cards in `hand` of the suit that was led."""
    if not state.trick.cards:
        return []
    trump, led_suit = state.trump, state.trick.led_suit
    return [card for card in hand if card.suit_under(trump) is led_suit]


def is_stuck(state: State) -> bool:
    is_last_chance = state.phase is Phase.SECOND_ROUND or (
        state.phase is Phase.AUCTION and state.bidder is None
    )
    return state.rules.stick_the_dealer and is_last_chance and state.turn == state.dealer


def needs_trump(state: State) -> bool:
    """Whether the seat on turn must hold a card of the suit that it orders or calls."""
    is_picking_up = state.phase is Phase.FIRST_ROUND and state.turn == state.dealer
    return state.rules.must_hold_trump or (state.rules.dealer_needs_trump and is_picking_up)


def lowest_bid(state: State) -> int:
    return state.rules.min_bid if state.bid is None else state.bid + 1


def must_order_alone(state: State) -> bool:
    return state.rules.canadian_loner and state.turn == state.dealer.partner


def may_claim_redeal(state: State, hand: Sequence[Card]) -> bool:
    rules, high_ranks = state.rules, [card.rank for card in hand if card.rank > Rank.TEN]
    if state.is_late_redeal:
        return not high_ranks and not any(card.is_trump(state.trump) for card in hand)
    return (
        (rules.farmers_hand and not high_ranks)
        or (rules.ace_no_face and high_ranks == [Rank.ACE])
        or (rules.three_nines and sum(card.rank is Rank.NINE for card in hand) >= 3)
    )


def _may_go_under(rules: Rules, cards: Sequence[Card]) -> bool:
    ranks = {card.rank for card in cards}
    if rules.go_under == "clean":
        return ranks in ({Rank.NINE}, {Rank.TEN})
    return max(ranks) <= Rank.TEN


def _may_name(state: State, hand: Sequence[Card], suit: Suit) -> bool:
    return not needs_trump(state) or any(card.suit is suit for card in hand)


def _orders(state: State, hand: Sequence[Card]) -> tuple[Action, ...]:
    if not _may_name(state, hand, state.upcard_suit):
        return ()
    alone = (actions.ORDER_ALONE,) if state.rules.has_loners else ()
    return alone if must_order_alone(state) else (actions.ORDER, *alone)


def _calls(state: State, hand: Sequence[Card]) -> tuple[Action, ...]:
    turned_down = state.upcard_suit
    open_suits = [suit for suit in Suit if suit is not turned_down]
    suits: list[Suit | None] = [suit for suit in open_suits if _may_name(state, hand, suit)]
    if not suits and is_stuck(state):
        suits.extend(open_suits)
    if state.rules.no_trump:
        suits.append(None)
    ways = 2 if state.rules.has_loners else 1
    return tuple(call for suit in suits for call in _CALLS[suit][:ways])


def _bids(state: State) -> tuple[Action, ...]:
    numbers = range(lowest_bid(state), state.rules.hand_size + 1)
    bids = tuple(Action(ActionKind.BID, tricks=tricks) for tricks in numbers)
    return (*bids, actions.BID_ALONE) if state.rules.has_loners else bids
