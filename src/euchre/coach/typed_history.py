"""A history or a hand as people type it: with or without commas, and in any language."""

import functools
import re
from collections.abc import Iterator
from contextlib import suppress

from euchre.language import LANGUAGES, EuchreError, Translator, translator
from euchre.rules import Action, ActionKind, Card, Suit, describe_trump
from euchre.rules.actions import ALONE, DECLINE, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS, REDEAL
from euchre.rules.cards import ALL_CARDS
from euchre.rules.spoken import spoken_names
from euchre.rules.typed import normalise

_MOST_WORDS_IN_AN_ACTION = 8
_SHORTHAND = {"p": PASS, "turn down": PASS, "turn it down": PASS}


def read_history(text: str) -> Iterator[Action]:
    """Between two commas, each action takes as many words as it can."""
    for part in re.split(r"[,;\n]", text):
        words = part.split()
        while words:
            action, length = _first_action(words)
            yield action
            del words[:length]


def read_cards(text: str) -> tuple[Card, ...]:
    """Cards by their words or their names."""
    try:
        return Card.parse_many(text)
    except EuchreError:
        with suppress(EuchreError):
            actions = list(read_history(text))
            if all(action.kind is ActionKind.PLAY for action in actions):
                return tuple(action.cards[0] for action in actions)
        raise


def _first_action(words: list[str]) -> tuple[Action, int]:
    for length in range(min(len(words), _MOST_WORDS_IN_AN_ACTION), 0, -1):
        phrase = " ".join(words[:length])
        try:
            return Action.parse(phrase), length
        except EuchreError:
            if action := _other_phrases().get(normalise(phrase)):
                return action, length
    return Action.parse(" ".join(words)), len(words)  # raises what is wrong with them


@functools.cache
def _other_phrases() -> dict[str, Action]:
    labels = (pair for language in LANGUAGES for pair in _labels(translator(language)))
    return {normalise(label): action for label, action in labels} | _SHORTHAND


def _labels(t: Translator) -> Iterator[tuple[str, Action]]:
    """Actions as the coach prints them, cards by name, and calls by their suit."""
    actions = [PASS, ORDER, ORDER_ALONE, ALONE, DEFEND_ALONE, REDEAL, DECLINE]
    for kind in (ActionKind.PLAY, ActionKind.DISCARD, ActionKind.GIVE):
        actions += [Action(kind, (card,)) for card in ALL_CARDS]
    for card in ALL_CARDS:
        for name in spoken_names(card, t):
            yield name, Action(ActionKind.PLAY, (card,))
            yield t("Discard {cards}", cards=name), Action(ActionKind.DISCARD, (card,))
    for suit in (*Suit, None):
        name = describe_trump(suit, t)
        for phrase, alone in ((name, False), (f"{name} {t('alone')}", True)):
            actions.append(call := Action(ActionKind.CALL, suit=suit, alone=alone))
            yield phrase, call
            if suit:  # the position tells an order from a call
                orders = ("order", ORDER.describe(t), ORDER.describe(t, by_dealer=True))
                yield from ((f"{order} {phrase}", call) for order in orders)
    yield f"{ORDER.describe(t, by_dealer=True)} {t('alone')}", ORDER_ALONE
    for action in actions:
        for by_dealer in (False, True):
            yield action.describe(t, by_dealer=by_dealer), action
