"""Why an action is not legal, in words that a beginner can learn from."""

from collections.abc import Sequence

from euchre.language import N_, Message
from euchre.rules.actions import Action, ActionKind
from euchre.rules.cards import JOKER, Card, Suit
from euchre.rules.errors import IllegalActionError
from euchre.rules.legality import followers, is_legal, lowest_bid, must_order_alone
from euchre.rules.phases import Phase
from euchre.rules.state import State

# For each phase: the kinds of action that answer it, and what to tell somebody who tries another.
_QUESTIONS = {
    Phase.BLIND_CALL: (
        (ActionKind.CALL,),
        N_("The joker is turned up, so the dealer must call a suit before looking."),
    ),
    Phase.REDEAL: (
        (ActionKind.REDEAL, ActionKind.DECLINE),
        N_("Each player is first asked about a redeal: claim one or decline."),
    ),
    Phase.GO_UNDER: (
        (ActionKind.GO_UNDER, ActionKind.DECLINE),
        N_("Each player is first asked about going under: swap three low cards or decline."),
    ),
    Phase.BLIND_ALONE: (
        (ActionKind.ALONE, ActionKind.DECLINE),
        N_("The dealer must now go alone or decline to."),
    ),
    Phase.FIRST_ROUND: (
        (ActionKind.PASS, ActionKind.ORDER),
        N_("In the first round you can only pass or order up {suit}, alone or not."),
    ),
    Phase.SECOND_ROUND: (
        (ActionKind.PASS, ActionKind.CALL),
        N_("The upcard is turned down: this round is for calling a suit other than {suit}."),
    ),
    Phase.DISCARD: (
        (ActionKind.DISCARD,),
        N_("{seat} holds six cards and must discard one first."),
    ),
    Phase.GIVE: (
        (ActionKind.GIVE,),
        N_("{seat} must first give one card to the lone maker."),
    ),
    Phase.DEFEND_ALONE: (
        (ActionKind.DEFEND_ALONE, ActionKind.DECLINE),
        N_("{seat} must first defend alone or decline to."),
    ),
    Phase.PLAY: ((ActionKind.PLAY,), N_("The bidding is over: play a card.")),
    Phase.AUCTION: (
        (ActionKind.PASS, ActionKind.BID),
        N_("The auction comes first: pass, or bid a number of tricks. The top bidder names trump."),
    ),
    Phase.NAME_TRUMP: (
        (ActionKind.CALL,),
        N_("{seat} has won the auction, and must now name trump."),
    ),
}
_ONE_OF_A_SUIT = dict(
    zip(Suit, (N_("a club"), N_("a diamond"), N_("a heart"), N_("a spade")), strict=True)
)


def check(state: State, hand: Sequence[Card], action: Action) -> None:
    """Raise `IllegalActionError` unless the seat on turn, holding `hand`, may take `action`."""
    if not is_legal(state, hand, action):
        raise _refusal(state, hand, action)


def _refusal(state: State, hand: Sequence[Card], action: Action) -> IllegalActionError:
    if state.phase is Phase.OVER:
        return IllegalActionError("deal_over", N_("The deal is over."))
    if (action.alone or action.kind is ActionKind.DEFEND_ALONE) and not state.rules.has_loners:
        forbidden = N_("Under these rules nobody may go alone.")
        pointless = N_("Nobody goes alone in this game: the maker never has a partner.")
        return IllegalActionError("no_loners", forbidden if state.rules.no_alone else pointless)
    kinds = _QUESTIONS[state.phase][0]
    if action.kind not in kinds:
        fields = {"phase": state.phase, "seat": state.turn, "suit": state.upcard_suit}
        return IllegalActionError("wrong_phase", _question(state), **fields)
    for card in action.cards:
        if card not in hand:
            return IllegalActionError("card_not_held", N_("You do not hold {card}."), card=card)
    match action.kind:
        case ActionKind.PASS if state.phase is Phase.AUCTION:
            return IllegalActionError(
                "dealer_is_stuck",
                N_("Stick the dealer is in force: after three passes the dealer must bid."),
            )
        case ActionKind.BID:
            return _refused_bid(state, action)
        case ActionKind.PASS:
            return IllegalActionError(
                "dealer_is_stuck", N_("Stick the dealer is in force: the dealer must call trump.")
            )
        case ActionKind.ORDER | ActionKind.CALL:
            return _refused_call(state, action)
        case ActionKind.REDEAL if state.is_late_redeal:
            return IllegalActionError(
                "no_redeal", N_("A redeal now takes a hand with no ace, no face card and no trump.")
            )
        case ActionKind.REDEAL:
            return IllegalActionError("no_redeal", N_("This hand is too good for a redeal."))
        case ActionKind.GO_UNDER if state.rules.go_under == "clean":
            return IllegalActionError(
                "cannot_go_under", N_("Going under takes three nines or three tens.")
            )
        case ActionKind.GO_UNDER:
            return IllegalActionError(
                "cannot_go_under", N_("Going under takes three cards no higher than ten.")
            )
        case ActionKind.PLAY if action.card and followers(state, hand):
            return _renege(state, hand, action.card)
        case ActionKind.DISCARD if action.card and action.card is state.upcard:
            return IllegalActionError(
                "upcard_discarded",
                N_("The dealer must keep the upcard, {card}: discard another card."),
                card=state.upcard,
            )
        case _:
            return IllegalActionError(
                "incomplete_action", N_("Say which card, like {example}."), example=f"{kinds[0]} 9c"
            )


def _question(state: State) -> str:
    if state.phase is Phase.FIRST_ROUND and not state.rules.has_loners:
        return N_("In the first round you can only pass or order up {suit}.")
    if state.phase is Phase.DISCARD and not state.rules.has_upcard:
        return N_("{seat} holds seven cards and must discard one first.")
    return _QUESTIONS[state.phase][1]


def _refused_bid(state: State, action: Action) -> IllegalActionError:
    if action.tricks is None or action.tricks > state.rules.hand_size:
        return IllegalActionError(
            "bid_too_high", N_("There are only six tricks, so a bid is a number up to 6.")
        )
    if state.bidder is None:
        return IllegalActionError(
            "bid_too_low", N_("The lowest bid is {lowest} tricks."), lowest=lowest_bid(state)
        )
    return IllegalActionError(
        "bid_too_low",
        N_("{seat} has bid {bid}: you must bid higher, or pass."),
        seat=state.bidder,
        bid=state.bid,
        lowest=lowest_bid(state),
    )


def _refused_call(state: State, action: Action) -> IllegalActionError:
    if action.low:
        return IllegalActionError("low_off", N_("These rules have no call of low no trump."))
    if state.phase is Phase.NAME_TRUMP and action.alone:
        return IllegalActionError(
            "alone_is_bid", N_("Going alone is settled in the auction: now only name trump.")
        )
    if state.phase is Phase.BLIND_CALL:
        return IllegalActionError(
            "blind_call",
            N_("A blind call names one of the four suits; going alone is chosen after looking."),
        )
    is_order = action.kind is ActionKind.ORDER
    suit = state.upcard_suit if is_order else action.suit
    if suit is None:
        return IllegalActionError("no_trump_off", N_("These rules have no call of no trump."))
    if not is_order and suit is state.upcard_suit:
        return IllegalActionError(
            "suit_turned_down", N_("You cannot call {suit}: that suit was turned down."), suit=suit
        )
    if is_order and must_order_alone(state) and state.rules.no_alone:
        return IllegalActionError(
            "must_go_alone",
            N_(
                "The dealer's partner can order up only alone, and these rules let nobody go alone."
            ),
        )
    if is_order and not action.alone and must_order_alone(state):
        return IllegalActionError(
            "must_go_alone",
            N_("Under these rules the dealer's partner can order up only by going alone."),
        )
    return IllegalActionError(
        "must_hold_trump",
        N_(
            "Under these rules you must hold {one} to make {suit} trump; "
            "the left bower, the joker and the upcard do not count."
        ),
        one=Message(_ONE_OF_A_SUIT[suit]),
        suit=suit,
    )


def _renege(state: State, hand: Sequence[Card], played: Card) -> IllegalActionError:
    suit, trump, playable = state.trick.led_suit, state.trump, tuple(followers(state, hand))
    # A card that is not of the suit it shows is the likely cause, so explain that card.
    suspects = [state.trick.cards[0]]
    if played.suit is suit:
        suspects.append(played)
    if all(card.suit is not suit for card in playable):
        suspects.extend(playable)
    for card in suspects:
        if trump and card.is_left_bower(trump):
            code = "must_follow_left_bower"
            template = N_("You must follow {suit}: {card} is the left bower, so it is {one}.")
        elif trump and card is JOKER:
            code = "must_follow_joker"
            template = N_("You must follow {suit}: the joker is the best bower, so it is {one}.")
        else:
            continue
        one = Message(_ONE_OF_A_SUIT[trump])
        return IllegalActionError(code, template, suit=suit, card=card, one=one, playable=playable)
    return IllegalActionError(
        "must_follow",
        N_("You must follow {suit}, since you hold {playable}."),
        suit=suit,
        playable=playable,
    )
