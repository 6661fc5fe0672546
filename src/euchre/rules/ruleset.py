"""The rules of one table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache, wraps
from typing import Any, Literal

from euchre.language import ENGLISH, N_, Translator
from euchre.rules.cards import ALL_CARDS, JOKER, Card, Rank, Suit
from euchre.rules.errors import InvalidRulesError, quoted
from euchre.rules.forms import FORMS, FOUR_HANDED, Form, form_named
from euchre.rules.options import ALL_OPTIONS, PRESETS, Value
from euchre.rules.seats import Seat, Team


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """A form of the game and any house rules. `FORMS[form].options` explains each field.

    The defaults below are the four-handed game's; a form may have its own. Exactly one of
    `target_score` and `num_deals` is set: with neither given, the game is to the form's target.
    """

    form: str = FOUR_HANDED
    stick_the_dealer: bool = False
    target_score: int | None = None
    num_deals: int | None = None
    deck_size: int = 24
    joker: bool = False
    joker_up: Literal["blind", "spades"] = "blind"
    defend_alone: Literal["vs_loner", "any"] | None = None
    loner_lead: Literal["left_of_dealer", "left_of_loner"] = "left_of_dealer"
    canadian_loner: bool = False
    must_hold_trump: bool = False
    farmers_hand: bool = False
    ace_no_face: bool = False
    go_under: Literal["clean", "mixed"] | None = None
    partners_best: bool = False
    no_trump: bool = False
    super_euchre: bool = False
    dealer_may_discard_upcard: bool = False
    loner_euchred_score: int = 2
    no_alone: bool = False
    maker_leads: bool = False
    lone_march_score: int = 4
    dealer_needs_trump: bool = False
    three_nines: bool = False
    no_ace_no_face_no_trump: bool = False
    march_score: int = 2
    min_bid: int = 3
    low_no_trump: bool = False

    def __post_init__(self) -> None:
        form = form_named(self.form)
        object.__setattr__(self, "form", form.name)
        for name, default in _defaults(form).items():
            if (value := getattr(self, name)) is not default:
                object.__setattr__(self, name, _checked(form, name, value))
        if self.num_deals is None and self.target_score is None:
            object.__setattr__(self, "target_score", form.options["target_score"].default)
        elif self.num_deals is not None and self.target_score is not None:
            raise InvalidRulesError(
                "target_and_deals",
                N_("A game has either a target score or a fixed number of deals, not both."),
            )

    @classmethod
    def preset(cls, name: str, /, **changes: Value) -> Rules:
        """The rules of a name in `PRESETS`, with any changes."""
        preset = PRESETS.get(name.strip().lower()) if isinstance(name, str) else None
        if preset is None:
            raise InvalidRulesError(
                "unknown_preset",
                N_("There is no preset called {name}: choose from {names}."),
                name=quoted(name),
                names=tuple(PRESETS),
            )
        return cls.from_dict(preset.changes).replace(**changes)

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Rules:
        """Read the bot protocol's rules: `form` and house rules by name, less the defaults."""
        if not isinstance(options, Mapping):
            raise InvalidRulesError(
                "not_a_mapping",
                N_("The rules must be house rules by name, not {value}."),
                value=quoted(options),
            )
        _check_names(options)
        return cls(**options) if options else BASE_RULES

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read what `str` gives, such as `joker.target_score-11`, or the name of a preset."""
        if text.strip().lower() in PRESETS:
            return cls.preset(text)
        words = dict(item.partition("-")[::2] for item in text.strip().lower().split("."))
        _check_names(words)
        form = words.pop("form", FOUR_HANDED)
        values = {name: ALL_OPTIONS[name].parse(word or "on") for name, word in words.items()}
        return cls.from_dict({"form": form} | values)

    def to_dict(self) -> dict[str, Value]:
        """The form, unless it is the four-handed one, and `house_rules`."""
        return self.house_rules if self.is_four_handed else {"form": self.form, **self.house_rules}

    @property
    def house_rules(self) -> dict[str, Value]:
        """The options that differ from the form's defaults."""
        return {
            name: value
            for name, option in FORMS[self.form].options.items()
            if (value := getattr(self, name)) is not None and value != option.default
        }

    def replace(self, **changes: Value) -> Rules:
        """A copy with changes. Setting one of `target_score` and `num_deals` clears the other."""
        options = self.to_dict()
        if changes.get("num_deals"):
            options.pop("target_score", None)
        if changes.get("target_score"):
            options.pop("num_deals", None)
        return self.from_dict(options | changes)

    @property
    def preset_name(self) -> str | None:
        """The preset that has exactly these rules, if any."""
        options = self.to_dict()
        return next((name for name in PRESETS if PRESETS[name].changes == options), None)

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card in play, sorted."""
        return _deck(self.deck_size, self.joker)

    @property
    def is_four_handed(self) -> bool:
        """Whether this is the usual game, with any house rules. Bid Euchre is not."""
        return self.form == FOUR_HANDED

    @property
    def seats(self) -> tuple[Seat, ...]:
        return FORMS[self.form].seats

    @property
    def teams(self) -> tuple[Team, ...]:
        """Those who keep a score, in the order of a score."""
        return FORMS[self.form].teams

    @property
    def hand_size(self) -> int:
        """The cards dealt to each seat, and so the tricks in a deal."""
        return FORMS[self.form].hand_size

    @property
    def has_upcard(self) -> bool:
        return FORMS[self.form].has_upcard

    @property
    def has_loners(self) -> bool:
        """Whether anybody may go alone."""
        return not self.no_alone and FORMS[self.form].has_loners

    def seat(self, value: object) -> Seat:
        """Read a seat at this table from its number, its English name or its initials."""
        return FORMS[self.form].seats[0].parse(value)

    def in_force(self, translator: Translator = ENGLISH) -> list[str]:
        """A short phrase for each of `house_rules`."""
        return [
            ALL_OPTIONS[name].title(translator)
            + ("" if value is True else f": {ALL_OPTIONS[name].label(value, translator)}")
            for name, value in self.house_rules.items()
        ]

    def describe(self, translator: Translator = ENGLISH) -> str:
        """The preset's title, or else the form and the house rules in force."""
        if name := self.preset_name:
            return PRESETS[name].title(translator)
        form = [] if self.is_four_handed else [FORMS[self.form].title(translator)]
        return "; ".join(form + self.in_force(translator))

    def __str__(self) -> str:
        # Spelled out rather than named, so that stored games outlive a change to a preset.
        words = (
            name if value is True else f"{name}-{value or 'off'}"
            for name, value in self.to_dict().items()
        )
        return ".".join(words) or "standard"

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.to_dict().items())})"


def _with_form_defaults(initialise: Callable[..., None]) -> Callable[..., None]:
    # A field's default cannot tell `Rules(form="bid")` from `Rules(form="bid", no_trump=False)`.
    @wraps(initialise)
    def wrapper(self: Rules, **given: Value) -> None:
        initialise(self, **_defaults(form_named(given.get("form", FOUR_HANDED))) | given)

    return wrapper


@cache
def _defaults(form: Form) -> dict[str, Value]:
    own = {name: option.default for name, option in form.options.items() if name != "target_score"}
    return {name: own.get(name, _FOUR_HANDED_VALUES[name]) for name in ALL_OPTIONS}


def _checked(form: Form, name: str, value: object) -> Value:
    if name in form.options:
        return form.options[name].check(value)
    unused: Value = _FOUR_HANDED_VALUES[name]
    if value == unused or (unused is None and value is False):
        return unused
    raise InvalidRulesError(
        "not_in_this_form",
        N_("The house rule {name} does not apply to the form {form}: it is for {forms}."),
        name=name,
        form=form.name,
        forms=tuple(other.name for other in FORMS.values() if name in other.options),
    )


def _check_names(names: Iterable[object]) -> None:
    for name in names:
        if name != "form" and name not in ALL_OPTIONS:
            raise InvalidRulesError(
                "unknown_option",
                N_("There is no house rule called {name}: choose from {names}."),
                name=quoted(name),
                names=tuple(ALL_OPTIONS),
            )


@cache
def _deck(size: int, joker: bool) -> tuple[Card, ...]:
    lowest = Rank.ACE + 1 - size // len(Suit)
    return tuple(card for card in ALL_CARDS if card.rank >= lowest and (joker or card is not JOKER))


_FOUR_HANDED_VALUES: dict[str, Any] = {field.name: field.default for field in fields(Rules)}
Rules.__init__ = _with_form_defaults(Rules.__init__)  # type: ignore[method-assign]
BASE_RULES = Rules()
