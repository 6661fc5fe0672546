"""The one reader of what people type: cards, hands, actions, seats, scores and positions.

Every front end reads through here, so the same words work in all of them, in every language.
`Card.parse` and `Action.parse` read the notation that programs write, which is a part of this.
docs/players/typing.md lists what is taken.
"""

from euchre.entry.actions import read_action, read_trump, setting_of
from euchre.entry.cards import Setting, read_card, read_cards
from euchre.entry.numbers import read_number, read_score
from euchre.entry.open_hands import OpenHands, read_open_hands
from euchre.entry.positions import (
    Hand,
    filled_in,
    likely_trump,
    possible_hands,
    read_hand,
    read_history,
    view_from,
    views_from,
)
from euchre.entry.rule_names import read_form, read_preset, read_rule_value, read_rules
from euchre.entry.seats import read_position, read_seat, read_seats
from euchre.entry.words import is_word, plain

__all__ = [
    "Hand",
    "OpenHands",
    "Setting",
    "filled_in",
    "is_word",
    "likely_trump",
    "plain",
    "possible_hands",
    "read_action",
    "read_card",
    "read_cards",
    "read_form",
    "read_hand",
    "read_history",
    "read_number",
    "read_open_hands",
    "read_position",
    "read_preset",
    "read_rule_value",
    "read_rules",
    "read_score",
    "read_seat",
    "read_seats",
    "read_trump",
    "setting_of",
    "view_from",
    "views_from",
]
