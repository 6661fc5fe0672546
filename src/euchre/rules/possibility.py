"""Whether any deal could have led to a view that was built from facts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from euchre.language import N_
from euchre.rules.actions import REDEAL, ActionKind
from euchre.rules.cards import Card
from euchre.rules.checks import check_cards, check_hand_size
from euchre.rules.errors import ImpossiblePositionError
from euchre.rules.history import check_move
from euchre.rules.legality import is_stuck, may_claim_redeal, needs_trump
from euchre.rules.outcome import OutcomeKind
from euchre.rules.phases import Phase, UpcardFate
from euchre.rules.seats import Seat
from euchre.rules.state import State

if TYPE_CHECKING:
    from euchre.rules.view import View


class _Need(NamedTuple):
    """A seat must hold `size` of these hidden cards."""

    seat: Seat
    size: int
    cards: frozenset[Card]


def check_possible(view: View, states: Sequence[State]) -> None:
    """Raise `ImpossiblePositionError` where no deal fits. `states[n]` came before move n."""
    _check_hand(view)
    _check_redeal_hand(view, states)
    _check_each_card_once(view)
    _check_upcard(view)
    _check_gift(view)
    _check_reneges(view)
    _check_own_bidding(view, states)
    _check_hidden_hands(view, states)


def _cards_of(view: View, seat: Seat | None, *kinds: ActionKind) -> list[Card]:
    return [
        card
        for mover, action in view.history
        if mover == seat and action.kind in kinds
        for card in action.cards
    ]


def _known_cards(view: View, seat: Seat) -> list[Card]:
    """The cards known to have been in a seat's hand at some time since the bidding began."""
    cards = _cards_of(view, seat, ActionKind.PLAY, ActionKind.DISCARD, ActionKind.GIVE)
    if seat == view.seat:
        return [*view.hand, *cards]
    if _shows_hand(view, seat):
        return [*view.redeal_hand, *cards]
    return cards


def _shows_hand(view: View, seat: Seat | None) -> bool:
    return bool(view.redeal_hand) and seat == view.history[-1].seat


def _discards_unseen(view: View, seat: Seat | None) -> int:
    return sum(
        mover == seat and action.kind is ActionKind.DISCARD and not action.cards
        for mover, action in view.history
    )


def _check_hand(view: View) -> None:
    if view.seat is not None and view.phase is not Phase.BLIND_CALL:
        check_cards(view.rules, view.hand)
        check_hand_size(view.seat, view.hand, view.hand_sizes[view.seat])
    elif view.hand:
        raise ImpossiblePositionError(
            "hand_not_seen", N_("The hand must be empty for a spectator, and before a blind call.")
        )


def _check_redeal_hand(view: View, states: Sequence[State]) -> None:
    shown = view.redeal_hand
    if shown and not (
        view.outcome is not None
        and view.outcome.kind is OutcomeKind.REDEAL
        and len(shown) == view.rules.hand_size
        and may_claim_redeal(states[-2], shown)
        and (view.seat != view.history[-1].seat or shown == view.hand)
    ):
        raise ImpossiblePositionError(
            "wrong_redeal_hand", N_("{cards} cannot have been shown for a redeal."), cards=shown
        )


def _check_each_card_once(view: View) -> None:
    # A gift passes through two hands, so it is counted where it turns up next.
    cards = [
        card
        for _, action in view.history
        if action.kind is not ActionKind.GIVE
        for card in action.cards
    ]
    is_own_redeal = _shows_hand(view, view.seat)
    check_cards(view.rules, [*view.hand, *cards, *(() if is_own_redeal else view.redeal_hand)])
    check_cards(view.rules, [view.upcard] if view.upcard else [])


def _upcard_keepers(view: View) -> tuple[Seat, ...]:
    """The seats that can have held the upcard."""
    if view.upcard_fate is not UpcardFate.PICKED_UP:
        return ()
    if _gave_gift(view, view.dealer) and view.gift in (None, view.upcard):
        return view.dealer, view.dealer.partner
    return (view.dealer,)


def _gave_gift(view: View, seat: Seat) -> bool:
    return any(mover == seat and action.kind is ActionKind.GIVE for mover, action in view.history)


def _got_gift(view: View, seat: Seat) -> bool:
    return any(_gave_gift(view, partner) for partner in seat.partners)


def _dealer_kept_upcard(view: View) -> bool:
    """Whether the dealer is sure to hold the upcard until playing it."""
    if len(_upcard_keepers(view)) != 1:
        return False
    discards = [
        action
        for seat, action in view.history
        if seat == view.dealer and action.kind is ActionKind.DISCARD
    ]
    # A second discard follows partner's best, and may be any card.
    could_be_upcard = discards if view.rules.dealer_may_discard_upcard else discards[1:]
    return all(action.card not in (None, view.upcard) for action in could_be_upcard)


def _check_upcard(view: View) -> None:
    keepers = _upcard_keepers(view)
    for seat in view.rules.seats:
        went_under = view.rules.go_under and view.upcard in _cards_of(
            view, seat, ActionKind.GO_UNDER
        )
        if went_under or (seat not in keepers and view.upcard in _known_cards(view, seat)):
            raise ImpossiblePositionError(
                "upcard_misplaced",
                N_("{seat} cannot have {card}: it is the upcard."),
                seat=seat,
                card=view.upcard,
            )
    if _dealer_kept_upcard(view) and view.upcard not in _known_cards(view, view.dealer):
        is_hidden = view.seat != view.dealer and view.hand_sizes[view.dealer] > 0
        if not is_hidden or _shows_hand(view, view.dealer):
            raise ImpossiblePositionError(
                "upcard_missing",
                N_("The dealer picked up {card}, so must hold it or have played it."),
                card=view.upcard,
            )


def _check_gift(view: View) -> None:
    gift, maker = view.gift, view.maker
    if gift is None or maker is None:
        return
    check_cards(view.rules, [gift])
    elsewhere = [
        card
        for seat, action in view.history
        if action.kind is ActionKind.GO_UNDER or (seat != maker and action.kind != ActionKind.GIVE)
        for card in action.cards
    ]
    if view.seat != maker:
        elsewhere.extend(view.hand)
    if maker.partner not in _upcard_keepers(view):
        elsewhere.append(view.upcard)
    is_lost = (
        view.seat == maker
        and gift not in _known_cards(view, maker)
        and not _discards_unseen(view, maker)
    )
    if is_lost or gift in elsewhere:
        raise ImpossiblePositionError(
            "gift_misplaced", N_("{card} cannot be the card given to the maker."), card=gift
        )


def _check_reneges(view: View) -> None:
    # Going backwards, every card that a seat plays later was in its hand earlier.
    held: dict[Seat, list[Card]] = {seat: [] for seat in view.rules.seats}
    if view.seat is not None:
        held[view.seat].extend(view.hand)
    if _dealer_kept_upcard(view) and view.upcard not in view.played:
        held[view.dealer].append(view.upcard)
    for number, trick in reversed(list(enumerate((*view.tricks, view.trick), start=1))):
        for seat, card in trick.plays:
            kept = [other for other in held[seat] if other.suit_under(view.trump) is trick.led_suit]
            if kept and card.suit_under(view.trump) is not trick.led_suit:
                raise ImpossiblePositionError(
                    "renege",
                    N_("{seat} played {card} to trick {trick}, but had to follow with {held}."),
                    seat=seat,
                    card=card,
                    trick=number,
                    held=kept[0],
                )
            held[seat].append(card)


def _check_own_bidding(view: View, states: Sequence[State]) -> None:
    if view.seat is None:
        return
    if view.history[-1:] == ((view.seat, REDEAL),) and states[-2].is_late_redeal:
        check_move(states[-2], view.hand, REDEAL, len(view.history), str(REDEAL))
    size, received = view.rules.hand_size, view.gift if view.seat == view.maker else None
    hand = [card for card in _known_cards(view, view.seat) if card not in (view.upcard, received)]
    has_unknown_gift = _got_gift(view, view.seat) and not received
    if len(hand) < size or (has_unknown_gift and _discards_unseen(view, view.seat)):
        return  # Some card that the seat held while bidding is not known.
    for index, (seat, action) in enumerate(view.history):
        is_claim = action.kind in (ActionKind.ORDER, ActionKind.CALL, ActionKind.REDEAL)
        is_claim = is_claim and not states[index].is_late_redeal
        # A stuck dealer's call can be legal from five cards but not from those and a gift.
        if seat == view.seat and is_claim and not (is_stuck(states[index]) and hand[size:]):
            check_move(states[index], hand, action, index + 1, str(action))


def _check_hidden_hands(view: View, states: Sequence[State]) -> None:
    # Hall's theorem: the hands can be filled unless some of them together lack candidates.
    needs = _needs(view, states)
    for count in range(1, len(needs) + 1):
        for group in combinations(needs, count):
            candidates = frozenset[Card]().union(*(need.cards for need in group))
            if len(candidates) < sum(need.size for need in group):
                raise ImpossiblePositionError(
                    "no_deal_fits",
                    N_("No deal fits: too few unseen cards suit the calls and plays of {seats}."),
                    seats=tuple(sorted({need.seat for need in group})),
                )


def _needs(view: View, states: Sequence[State]) -> list[_Need]:
    unseen, voids, sizes = frozenset(view.unseen), view.voids, view.hand_sizes
    placed = {*view.hand, *(card for _, action in view.history for card in action.cards)}
    needs = []
    for seat in view.rules.seats:
        if seat == view.seat or _shows_hand(view, seat):
            continue
        size, cards = sizes[seat], set(unseen)
        if seat in _upcard_keepers(view) and view.upcard not in placed:
            if _dealer_kept_upcard(view):
                size -= 1
            else:
                cards.add(view.upcard)
        if view.gift and seat == view.maker and view.gift not in view.played:
            cards.add(view.gift)
        fitting = frozenset(c for c in cards if c.suit_under(view.trump) not in voids[seat])
        if seat == view.maker and _owes_a_trump(view, seat, states):
            trumps = frozenset(card for card in unseen if card.suit is view.trump)
            if _discards_unseen(view, seat):
                # It may be the discard, so it need only exist.
                if not trumps:
                    needs.append(_Need(seat, 1, trumps))
            else:
                needs.append(_Need(seat, 1, trumps & fitting if size else frozenset()))
                size -= 1
        if size > 0:
            needs.append(_Need(seat, size, fitting))
    return needs


def _owes_a_trump(view: View, maker: Seat, states: Sequence[State]) -> bool:
    """Whether the call promised a card of the trump suit that has not been seen yet."""
    if view.trump is None or states[0].phase is Phase.BLIND_CALL:
        return False
    before_call = [state for state in states if state.maker is None][-1]
    if not needs_trump(before_call):
        return False
    held = [card for card in _known_cards(view, maker) if card not in (view.upcard, view.gift)]
    if any(map(is_stuck, states)):
        # Only a dealer who holds nothing but the suit that was turned down may call any suit.
        others = [card for card in held if card.suit not in (view.upcard_suit, None)]
        may_be_gifts = int(view.gift is None and _got_gift(view, maker))
        if len(others) <= may_be_gifts:
            return False
    return not any(card.suit is view.trump for card in held)
