"""The question put to a player, and the numbered answers."""

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from euchre.cli.display.cards import cards_text, sentence_text
from euchre.language import N_, Translator
from euchre.rules import Action, ActionKind, Card, Phase, View, sort_hand

_QUESTIONS = {
    Phase.BLIND_CALL: N_("The joker is up: name trump before you see your cards."),
    Phase.REDEAL: N_("Do you want to show a poor hand and get a new deal?"),
    Phase.GO_UNDER: N_("Do you want to swap three low cards for three from the kitty?"),
    Phase.BLIND_ALONE: N_("You will get the joker. Do you want to play alone?"),
    Phase.FIRST_ROUND: N_("Do you want {suit} as trump? {dealer} would get {upcard}."),
    Phase.SECOND_ROUND: N_("{upcard} was turned down. Do you want another suit as trump?"),
    Phase.DISCARD: N_("You hold six cards. Which do you discard?"),
    Phase.GIVE: N_("Your partner plays alone. Which card do you give?"),
    Phase.DEFEND_ALONE: N_("Do you want to defend alone?"),
    Phase.PLAY: N_("Which card do you play?"),
    Phase.AUCTION: N_("How many tricks will your team take, if you name trump?"),
    Phase.NAME_TRUMP: N_("You have won the auction. What is trump?"),
}


def sorted_hand(view: View) -> tuple[Card, ...]:
    """The hand with the trumps first, or in the first round those that would be trumps."""
    return sort_hand(view.hand, view.upcard_suit if view.phase is Phase.FIRST_ROUND else view.trump)


def menu_actions(view: View) -> list[Action]:
    """The legal actions as they are numbered: no thanks first, and cards in the hand's order."""
    hand = sorted_hand(view)
    return sorted(
        view.legal_actions,
        key=lambda action: (
            action.kind not in (ActionKind.PASS, ActionKind.DECLINE),
            sorted(map(hand.index, action.cards)),
        ),
    )


def numbered_actions(view: View) -> dict[int, Action]:
    """The menu. In an auction a bid has its own number, since that is what people will type."""
    if view.phase is not Phase.AUCTION:
        return dict(enumerate(menu_actions(view), start=1))
    to_pass, alone = min(1, view.rules.min_bid - 1), view.rules.hand_size + 1
    numbered = {
        action.tricks or (alone if action.alone else to_pass): action
        for action in view.legal_actions
    }
    # Every menu has a first entry. A stuck dealer's is the lowest bid, which its number names too.
    if to_pass not in numbered:
        numbered = {1: numbered.pop(min(numbered))} | numbered
    return numbered


def label(action: Action, view: View, t: Translator) -> str:
    return action.describe(t, by_dealer=view.seat == view.dealer)


def menu(view: View, t: Translator) -> Group:
    entries = [
        Text.assemble(
            (f"{number})", "cyan"),
            " ",
            cards_text(action.cards) if action.cards else label(action, view, t),
        )
        for number, action in numbered_actions(view).items()
    ]
    return Group(sentence_text(_question(view, t), "bold"), Columns(entries, padding=(0, 3)))


def _question(view: View, t: Translator) -> str:
    kinds = {action.kind for action in view.legal_actions}
    question = _QUESTIONS[view.phase]
    if kinds == {ActionKind.DECLINE}:
        question = N_("Your hand does not qualify for this offer, so you can only decline.")
    elif view.phase is Phase.FIRST_ROUND and view.seat == view.dealer:
        question = N_("Do you want {suit} as trump? You would get {upcard}.")
    elif view.phase is Phase.SECOND_ROUND and ActionKind.PASS not in kinds:
        question = N_("Everybody has passed, so as the dealer you must name trump.")
    elif view.phase is Phase.AUCTION and ActionKind.PASS not in kinds:
        question = N_("Everybody has passed, so as the dealer you must bid.")
    elif view.phase is Phase.DISCARD and not view.rules.has_upcard:
        question = N_("You hold seven cards. Which do you discard?")
    elif view.phase is Phase.PLAY and not view.trick.cards:
        question = N_("Which card do you lead?")
    return t(question, suit=view.upcard_suit, dealer=view.dealer, upcard=view.upcard)
