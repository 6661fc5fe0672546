"""The rules of Euchre, as immutable values."""

from euchre.rules.actions import Action, ActionKind, Move
from euchre.rules.cards import JOKER, Card, Rank, Suit, describe_trump, sort_hand
from euchre.rules.deal import Deal
from euchre.rules.errors import (
    AmbiguousError,
    IllegalActionError,
    ImpossiblePositionError,
    InvalidRulesError,
    UnreadableError,
)
from euchre.rules.forms import FORMS, Form
from euchre.rules.game import Game
from euchre.rules.options import OPTIONS, PRESETS, Option, Preset
from euchre.rules.outcome import Outcome, OutcomeKind
from euchre.rules.phases import Phase, UpcardFate
from euchre.rules.position import Position
from euchre.rules.ruleset import Rules
from euchre.rules.seats import Seat, Team
from euchre.rules.shuffling import shuffle
from euchre.rules.standing import Standing
from euchre.rules.tricks import Trick
from euchre.rules.view import View

__all__ = [
    "FORMS",
    "JOKER",
    "OPTIONS",
    "PRESETS",
    "Action",
    "ActionKind",
    "AmbiguousError",
    "Card",
    "Deal",
    "Form",
    "Game",
    "IllegalActionError",
    "ImpossiblePositionError",
    "InvalidRulesError",
    "Move",
    "Option",
    "Outcome",
    "OutcomeKind",
    "Phase",
    "Position",
    "Preset",
    "Rank",
    "Rules",
    "Seat",
    "Standing",
    "Suit",
    "Team",
    "Trick",
    "UnreadableError",
    "UpcardFate",
    "View",
    "describe_trump",
    "shuffle",
    "sort_hand",
]
