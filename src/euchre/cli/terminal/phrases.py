"""What people say at a table, beyond the words that `Action.parse` knows.

Illegal actions have phrases too, so that a player is told why and not that the words are unknown.
"""

from collections.abc import Iterator
from typing import TypeAlias

from euchre.cli.terminal.menu import label
from euchre.language import Translator
from euchre.rules import Action, ActionKind, Card, Phase, Suit, View, describe_trump
from euchre.rules.actions import DECLINE, ORDER, ORDER_ALONE, PASS
from euchre.rules.spoken import spoken_names

Phrases: TypeAlias = Iterator[tuple[str, Action]]

# Where cards are typed without a verb, this is what is done with them.
VERBS = {Phase.DISCARD: "discard", Phase.GIVE: "give", Phase.GO_UNDER: "go under"}
_CALLING = (Phase.BLIND_CALL, Phase.SECOND_ROUND)


def phrases(view: View, t: Translator) -> Phrases:
    """Each phrase with its action. Where a phrase comes twice, the later meaning holds."""
    yield from _bids(view, t)
    yield from _answers(view, t)
    if view.phase is not Phase.GO_UNDER:
        for card in view.rules.deck:
            action = Action.parse(f"{VERBS.get(view.phase, '')} {card}")
            yield from ((name, action) for name in _names(card, view, t))
    yield from ((label(action, view, t), action) for action in view.legal_actions)


def _bids(view: View, t: Translator) -> Phrases:
    for order in (ORDER, ORDER_ALONE):
        yield order.describe(t), order
        yield order.describe(t, by_dealer=True), order
    yield t("Pick up alone"), ORDER_ALONE
    for suit in (*Suit, None):
        name = describe_trump(suit, t)
        names = [name, name.removesuffix("s"), suit or "nt"]
        if suit and view.phase in _CALLING:
            names.append(name[0])
        for alone in (False, True):
            call = Action(ActionKind.CALL, suit=suit, alone=alone)
            is_order = view.phase is Phase.FIRST_ROUND and suit is view.upcard_suit
            meaning = Action(ActionKind.ORDER, alone=alone) if is_order else call
            spoken = (f"{each} {t('alone')}" if alone else each for each in names)
            yield from ((words, meaning) for words in (str(call), call.describe(t), *spoken))


def _answers(view: View, t: Translator) -> Phrases:
    """Yes, no and alone, where the question has such an answer."""
    refusal = DECLINE if DECLINE in view.legal_actions else PASS
    offers = [action for action in view.legal_actions if action != refusal]
    yes, no, alone = t("yes"), t("no"), (t("alone"), t("Go alone"))
    yield from ((words, refusal) for words in ("p", PASS.describe(t), no))
    # In the second round `n` might as well be no trump.
    if refusal is DECLINE or view.phase is Phase.FIRST_ROUND:
        yield no[0], refusal
    if view.phase is Phase.FIRST_ROUND:
        yield from ((words, ORDER) for words in (yes, yes[0]))
        yield from ((words, ORDER_ALONE) for words in alone)
    elif refusal is DECLINE and len(offers) == 1:
        yield from ((words, offers[0]) for words in (yes, yes[0]))
        if view.phase in (Phase.BLIND_ALONE, Phase.DEFEND_ALONE):
            yield from ((words, offers[0]) for words in alone)


def _names(card: Card, view: View, t: Translator) -> Iterator[str]:
    yield from spoken_names(card, t)
    if card.is_right_bower(view.trump) and view.trump:
        yield t("right bower")
    if card.is_left_bower(view.trump):
        yield t("left bower")
