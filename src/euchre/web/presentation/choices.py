"""What the viewer is asked: the prompt, the buttons, the cards to pick, and why not the others."""

from functools import lru_cache

from euchre.language import N_, Translator
from euchre.rules import (
    Action,
    ActionKind,
    Card,
    IllegalActionError,
    Phase,
    View,
    describe_trump,
)
from euchre.web.presentation.faces import Json, suit_code
from euchre.web.presentation.perspective import Perspective

_CARD_KINDS = {
    Phase.PLAY: ActionKind.PLAY,
    Phase.DISCARD: ActionKind.DISCARD,
    Phase.GIVE: ActionKind.GIVE,
    Phase.GO_UNDER: ActionKind.GO_UNDER,
}
_DECLINES = {
    Phase.REDEAL: N_("Keep my hand"),
    Phase.GO_UNDER: N_("Keep my hand"),
    Phase.BLIND_ALONE: N_("With partner"),
    Phase.DEFEND_ALONE: N_("With partner"),
}
_PROMPTS = {
    Phase.BLIND_CALL: N_("The joker is up: name trump before you look"),
    Phase.REDEAL: N_("Claim a redeal?"),
    Phase.BLIND_ALONE: N_("Go alone, or play with your partner?"),
    Phase.DISCARD: N_("Choose a card to discard"),
    Phase.GIVE: N_("Give your partner your best card"),
    Phase.DEFEND_ALONE: N_("Defend alone, or with your partner?"),
    Phase.NAME_TRUMP: N_("You won the auction: name trump"),
}


def prompt(view: View, legal: tuple[Action, ...], perspective: Perspective) -> str:
    t, turn = perspective.t, view.turn
    if turn is None:
        return ""
    if legal:
        return _question(view, legal, t)
    if view.seat in view.sitting_out:
        return t("You sit out this deal")
    return _waiting_for(perspective.names[turn], t)


@lru_cache(maxsize=4096)
def _waiting_for(name: str, t: Translator) -> str:
    return t("Waiting for {name}", name=name)


def _question(view: View, legal: tuple[Action, ...], t: Translator) -> str:
    forced = len(legal) == 1
    match view.phase:
        case Phase.PLAY if view.trick.cards:
            led = view.trick.led_suit
            follows = led and any(card.suit_under(view.trump) is led for card in view.hand)
            return t("Your turn: follow {suit}", suit=led) if follows else t("Your turn: any card")
        case Phase.PLAY:
            return t("Your lead")
        case Phase.REDEAL if forced:
            return t("Your hand is too good for a redeal")
        case Phase.GO_UNDER if forced:
            return t("You have no three cards to go under with")
        case Phase.GO_UNDER:
            return t("Go under? Pick three low cards to swap")
        case Phase.AUCTION:
            return _auction_question(view, legal, t)
        case Phase.FIRST_ROUND if _may_never_order(view):
            return t("As dealer’s partner, you cannot order up")
        case Phase.FIRST_ROUND | Phase.SECOND_ROUND if legal == (Action(ActionKind.PASS),):
            return t("You hold no trump to call with")
        case Phase.FIRST_ROUND if Action(ActionKind.ORDER) not in legal:
            return t("Make {suit} trump? As dealer’s partner, only alone", suit=view.upcard_suit)
        case Phase.FIRST_ROUND:
            return t("Make {suit} trump?", suit=view.upcard_suit)
        case Phase.SECOND_ROUND if Action(ActionKind.PASS) not in legal:
            return t("You are the dealer, and must name trump")
        case Phase.SECOND_ROUND:
            return t("Name trump, or pass")
        case phase:
            return t(_PROMPTS[phase])


def _may_never_order(view: View) -> bool:
    return view.rules.canadian_loner and view.rules.no_alone and view.seat in view.dealer.partners


def _auction_question(view: View, legal: tuple[Action, ...], t: Translator) -> str:
    if Action(ActionKind.PASS) not in legal:
        return t("You are the dealer, and must bid")
    if view.bid is None:
        return t("How many tricks will you take?")
    if any(action.tricks for action in legal):
        return t("Bid more than {tricks}, or pass", tricks=view.bid)
    return t("Go alone, or pass") if legal[1:] else t("No bid is higher, so you must pass")


def choices(view: View, legal: tuple[Action, ...], t: Translator) -> list[Json]:
    """The legal actions that are buttons: passing first, then each call before its lone form."""
    actions = [action for action in legal if not action.cards]
    actions.sort(key=lambda action: action.kind not in (ActionKind.PASS, ActionKind.DECLINE))
    return [_choice(view, action, t) for action in actions]


def _choice(view: View, action: Action, t: Translator) -> Json:
    label = name = action.describe(t)
    choice: Json = {"action": str(action), "kind": "alone" if action.alone else "with-partner"}
    match action.kind:
        case ActionKind.PASS:
            choice["kind"] = "pass"
        case ActionKind.DECLINE:
            choice["kind"] = "pass"
            label = name = t(_DECLINES[view.phase])
        case ActionKind.ORDER:
            choice["suit"] = suit_code(view.upcard_suit)
            if view.seat is view.dealer:
                label = name = t("Pick up alone") if action.alone else t("Pick up")
        case ActionKind.CALL:
            choice["suit"] = suit_code(action.suit, low=action.low)
            label = describe_trump(action.suit, t, low=action.low).capitalize()
        case ActionKind.BID if action.alone:
            label = t("Alone")
        case ActionKind.BID:
            choice["kind"], label = "bid", str(action.tricks)
    if action.alone and "suit" in choice:
        label = t("Alone")
    return choice | {"label": label, "name": name}


def picks(legal: tuple[Action, ...], t: Translator) -> list[Json]:
    """The legal actions that are made by picking cards."""
    return [_pick(action, t) for action in legal if action.cards]


@lru_cache(maxsize=1024)
def _pick(action: Action, t: Translator) -> Json:
    cards = [str(card) for card in action.cards]
    return {"action": str(action), "cards": cards, "label": action.describe(t)}


def why_no_card(view: View, legal: tuple[Action, ...], t: Translator) -> str | None:
    """What to tell somebody who taps a card while the deal asks for none of theirs."""
    if legal:
        asks_for_card = view.phase in _CARD_KINDS
        return None if asks_for_card else t("No card is played yet: choose one of the buttons.")
    if view.turn is None:
        return None
    out = view.seat in view.sitting_out
    return t("Your partner is playing alone.") if out else t("It is not your turn yet.")


def why_not(view: View, card: Card, t: Translator) -> str | None:
    """What to tell somebody who is asked for a card and taps one that no legal action has."""
    try:
        view.check(Action(_CARD_KINDS[view.phase], (card,)))
    except IllegalActionError as refusal:
        return refusal.describe(t)
    return None


def hint_advice(action: Action, translator: Translator) -> Json:
    """A bot's choice, as the advice that the table shows."""
    text = translator("Hint: {action}", action=action)
    return {"action": str(action), "lines": [{"text": text}]}
