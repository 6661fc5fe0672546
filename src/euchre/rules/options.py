"""The table of house rules and presets, from which flags and pages are made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TypeAlias

from euchre.language import ENGLISH, N_, Message, Translator
from euchre.rules.errors import InvalidRulesError, quoted
from euchre.rules.typed import plain_number

Value: TypeAlias = bool | int | str | None

_ON = ("on", "true", "yes")
_OFF = ("off", "false", "no", "none")


@dataclass(frozen=True, eq=False)
class Option:
    """A house rule: a field of `Rules`, its values, and the words that explain it.

    `choices` holds the values to offer, with None for "off". Where there are `limits`, any whole
    number in that range is allowed as well.
    """

    name: str
    _title: str = field(repr=False)
    _explanation: str = field(repr=False)
    default: Value = False
    choices: tuple[Value, ...] = (False, True)
    limits: range | None = None

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def title(self, translator: Translator = ENGLISH) -> str:
        return translator(self._title)

    def explanation(self, translator: Translator = ENGLISH) -> str:
        return translator(self._explanation)

    def label(self, value: Value, translator: Translator = ENGLISH) -> str:
        """A value in a player's words."""
        word = self.word(value)
        return translator(_VALUE_LABELS[word]) if word in _VALUE_LABELS else word

    def word(self, value: Value) -> str:
        """A value as it is written in a flag or a page's field, which `parse` reads."""
        if value is None or isinstance(value, bool):
            return "on" if value else "off"
        return str(value)

    def parse(self, text: str) -> Value:
        """Read a value from a flag or a page's field."""
        word = text.strip().lower().replace("-", "_")
        if word in _ON and self.is_switch:
            return True
        if word in _OFF and (self.is_switch or None in self.choices):
            return False if self.is_switch else None
        if word.isascii() and word.isdigit() and len(word) < 10:
            return self.check(int(word))
        return self.check(word if word in self.choices else text)

    def check(self, value: object) -> Value:
        """Return `value` if the option can take it. False also turns off an option with choices."""
        value = plain_number(value)
        if value is False and None in self.choices:
            return None
        for choice in self.choices:
            # True == 1 and 10.0 == 10, so the types are compared too.
            if type(choice) is type(value) and choice == value:
                return choice
        if self.limits is None:
            words = [str(c) if self.is_switch else self.word(c) for c in self.choices]
            allowed = Message(N_("one of {values}"), values=words)
        elif type(value) is int and value in self.limits:
            return value
        else:
            allowed = Message(
                N_("a whole number from {low} to {high}"), low=self.limits[0], high=self.limits[-1]
            )
        raise InvalidRulesError(
            "invalid_value",
            N_("The house rule {name} cannot be {value}: it must be {allowed}."),
            name=self.name,
            value=quoted(value),
            allowed=allowed,
        )


@dataclass(frozen=True, eq=False)
class Preset:
    """A named set of house rules. `Rules.preset(name)` gives its rules."""

    name: str
    _title: str = field(repr=False)
    _explanation: str = field(repr=False)
    changes: Mapping[str, Value]

    def title(self, translator: Translator = ENGLISH) -> str:
        return translator(self._title)

    def explanation(self, translator: Translator = ENGLISH) -> str:
        return translator(self._explanation)


_VALUE_LABELS = {
    "on": N_("On"),
    "off": N_("Off"),
    "blind": N_("The dealer calls blind"),
    "spades": N_("It counts as a spade"),
    "vs_loner": N_("Against a lone maker"),
    "any": N_("Against any maker"),
    "left_of_dealer": N_("Left of the dealer"),
    "left_of_loner": N_("Left of the lone player"),
    "clean": N_("Three nines or three tens"),
    "mixed": N_("Any three low cards"),
}

_OPTIONS = (
    Option(
        "stick_the_dealer",
        N_("Stick the dealer"),
        N_("The dealer may not pass in the second round."),
    ),
    Option(
        "target_score",
        N_("Points to win"),
        N_("The first team to reach this score wins."),
        default=10,
        choices=(5, 7, 10, 11, 15, 21),
        limits=range(1, 101),
    ),
    Option(
        "num_deals",
        N_("Fixed number of deals"),
        N_("Play this many deals instead of to a score; the higher total wins."),
        default=None,
        choices=(None, 8, 12),
        limits=range(1, 101),
    ),
    Option(
        "deck_size",
        N_("Cards in the deck"),
        N_("28 cards add the eights, and 32 the sevens too; hands stay at five."),
        default=24,
        choices=(24, 28, 32),
    ),
    Option(
        "joker",
        N_("Joker"),
        N_("The joker is the best bower: the highest trump of all."),
    ),
    Option(
        "joker_up",
        N_("Joker turned up"),
        N_("The dealer names trump before looking, or the bidding goes as if a spade were up."),
        default="blind",
        choices=("blind", "spades"),
    ),
    Option(
        "defend_alone",
        N_("Defending alone"),
        N_("A defender may play without partner, and scores 4 for a euchre."),
        default=None,
        choices=(None, "vs_loner", "any"),
    ),
    Option(
        "loner_lead",
        N_("Lead in a lone hand"),
        N_("Who leads to the first trick when somebody plays alone."),
        default="left_of_dealer",
        choices=("left_of_dealer", "left_of_loner"),
    ),
    Option(
        "canadian_loner",
        N_("Canadian loner"),
        N_("The dealer's partner can order up only by going alone."),
    ),
    Option(
        "must_hold_trump",
        N_("Must hold trump"),
        N_("You need a card of the suit that you call; the left bower does not count."),
    ),
    Option(
        "farmers_hand",
        N_("Farmer's hand"),
        N_("A hand with nothing above a ten may be shown for a redeal."),
    ),
    Option(
        "ace_no_face",
        N_("Ace, no face"),
        N_("A hand of one ace and four cards no higher than ten may be shown for a redeal."),
    ),
    Option(
        "go_under",
        N_("Going under"),
        N_("Show three low cards and swap them for three hidden cards from the kitty."),
        default=None,
        choices=(None, "clean", "mixed"),
    ),
    Option(
        "partners_best",
        N_("Partner's best"),
        N_("A lone maker gets one card from partner, and then discards one."),
    ),
    Option(
        "no_trump",
        N_("No trump"),
        N_("No trump may be called in the second round: no bowers, and aces are high."),
    ),
    Option(
        "super_euchre",
        N_("Super euchre"),
        N_("Defenders who take all five tricks score 4."),
    ),
    Option(
        "dealer_may_discard_upcard",
        N_("Dealer may discard the upcard"),
        N_("After picking up, the dealer may discard any of the six cards."),
    ),
    Option(
        "loner_euchred_score",
        N_("Points for euchring a loner"),
        N_("What the defenders score when a lone maker is euchred."),
        default=2,
        choices=(2, 4),
    ),
    Option(
        "no_alone",
        N_("No going alone"),
        N_("Nobody may go alone."),
    ),
    Option(
        "maker_leads",
        N_("Maker leads"),
        N_("The maker leads to the first trick."),
    ),
    Option(
        "lone_march_score",
        N_("Points for a lone march"),
        N_("What a lone maker scores for all five tricks."),
        default=4,
        choices=(4, 5, 6),
    ),
    Option(
        "dealer_needs_trump",
        N_("Dealer needs trump"),
        N_("To choose to pick up, the dealer must already hold a card of that suit."),
    ),
    Option(
        "three_nines",
        N_("Three nines"),
        N_("A hand with three or more nines may be shown for a redeal."),
    ),
    Option(
        "no_ace_no_face_no_trump",
        N_("No ace, no face, no trump"),
        N_(
            "Once trump is named, a hand with no ace, face card or trump may be shown for a redeal."
        ),
    ),
)

# The four-handed game has no use for these. `forms` says which form has.
_OF_OTHER_FORMS = (
    Option(
        "march_score",
        N_("Points for a march"),
        N_("What the maker scores for all five tricks."),
        default=3,
        choices=(3, 4),
    ),
    Option(
        "min_bid",
        N_("Lowest bid"),
        N_("The fewest tricks that may be bid."),
        default=3,
        choices=(1, 2, 3, 4),
    ),
    Option(
        "low_no_trump",
        N_("Low no trump"),
        N_("The top bidder may call low: no trump, and the lowest card of the suit led wins."),
    ),
)

_PRESETS = (
    Preset("standard", N_("Standard"), N_("The base game: 24 cards, first to 10 points."), {}),
    Preset(
        "tournament",
        N_("Tournament"),
        N_("The base game, but the dealer must call if everybody else passes twice."),
        {"stick_the_dealer": True},
    ),
    Preset(
        "canadian",
        N_("Canadian"),
        N_("Stick the dealer, and the dealer's partner can order up only alone."),
        {"stick_the_dealer": True, "canadian_loner": True},
    ),
    Preset(
        "british",
        N_("British"),
        N_("The joker is the best bower, defenders may go alone, and the game is to 11."),
        {
            "joker": True,
            "canadian_loner": True,
            "defend_alone": "any",
            "loner_lead": "left_of_loner",
            "target_score": 11,
        },
    ),
    Preset(
        "australian",
        N_("Australian"),
        N_("32 cards, the dealer's partner can order up only alone, and the game is to 11."),
        {"deck_size": 32, "canadian_loner": True, "target_score": 11},
    ),
)

OPTIONS: Mapping[str, Option] = MappingProxyType({option.name: option for option in _OPTIONS})
"""The house rules of the four-handed game, which all combine. Each `Form` has its own table."""
ALL_OPTIONS: Mapping[str, Option] = MappingProxyType(
    {option.name: option for option in (*_OPTIONS, *_OF_OTHER_FORMS)}
)
PRESETS: Mapping[str, Preset] = MappingProxyType({preset.name: preset for preset in _PRESETS})
