"""Sentences that are made once and put into a language later."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from euchre.language import ENGLISH, N_, Translator
from euchre.language.numbers import Percent, Points
from euchre.rules import Action, ActionKind, Seat, Team, View, describe_trump


@dataclass(frozen=True, slots=True)
class Phrase:
    """A template marked with `N_`, and its fields. Make one with `say`."""

    template: str
    fields: tuple[tuple[str, object], ...] = ()

    def describe(self, translator: Translator = ENGLISH) -> str:
        return translator(self.template, **dict(self.fields))


def say(template: str, /, **fields: object) -> Phrase:
    return Phrase(template, tuple(fields.items()))


@dataclass(frozen=True, slots=True)
class Text:
    """Whole sentences. It is false when there is nothing to say."""

    phrases: tuple[Phrase, ...] = ()

    def sentences(self, translator: Translator = ENGLISH) -> list[str]:
        return [capitalised(phrase.describe(translator)) for phrase in self.phrases]

    def describe(self, translator: Translator = ENGLISH) -> str:
        return " ".join(self.sentences(translator))

    def __add__(self, other: Text) -> Text:
        return Text(self.phrases + other.phrases)

    def __bool__(self) -> bool:
        return bool(self.phrases)

    def __str__(self) -> str:
        return self.describe()


def text(*phrases: Phrase | None) -> Text:
    return Text(tuple(phrase for phrase in phrases if phrase))


class Naming(Translator):
    """Says a player's name wherever `translator` would say the seat's."""

    def __init__(self, translator: Translator, names: Mapping[Seat, str]) -> None:
        super().__init__(translator.language, translator._catalogue)
        # The sentences are in the third person, so a player who is only "You" keeps the seat.
        self._names = {
            seat.describe(): translator("{seat} (you)", seat=seat)
            if name == translator("You")
            else name
            for seat, name in names.items()
        }

    def gettext(self, message: str) -> str:
        return self._names.get(message) or super().gettext(message)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def amount(value: float, by_points: bool, *, signed: bool = False) -> Percent | Points:
    """A loss or a gain, in the measure that the game is played for."""
    return Points(value, signed=signed) if by_points else Percent(value, 1, signed)


@dataclass(frozen=True, slots=True)
class Label:
    """An action as a menu or a table names it."""

    action: Action
    by_dealer: bool

    def describe(self, translator: Translator = ENGLISH) -> str:
        return self.action.describe(translator, by_dealer=self.by_dealer)


@dataclass(frozen=True, slots=True)
class Doing:
    """An action as the subject or object of a sentence: "ordering up alone", or just the card."""

    action: Action
    by_dealer: bool

    def describe(self, translator: Translator = ENGLISH) -> str:
        action = self.action
        if action.kind is ActionKind.PLAY:
            return action.cards[0].describe(translator)
        picks_up = self.by_dealer and action.kind is ActionKind.ORDER
        template = (_PICKING_UP if picks_up else _DOING[action.kind])[action.alone]
        return translator(
            template,
            suit=describe_trump(action.suit, translator, low=action.low),
            cards=action.cards,
            tricks=action.tricks,
        )


def ally(seat: Seat, view: View) -> Phrase | Seat:
    """What the view's seat calls one who plays with it: "partner", if it has just the one."""
    return say(N_("partner")) if seat.partners == (view.seat,) else seat


def score_line(score: Sequence[int], team: Team, dash: str = "-") -> str:
    """A team's score and then the others', such as 9-6."""
    numbers = [score[each] for each in (team, *team.others)]
    return (dash if min(numbers) >= 0 else " / ").join(map(str, numbers))


def label(action: Action, view: View) -> Label:
    return Label(action, view.seat == view.dealer)


def doing(action: Action, view: View) -> Doing:
    return Doing(action, view.seat == view.dealer)


# With a partner, then alone.
_PICKING_UP = (N_("picking up"), N_("picking up alone"))
_DOING = {
    ActionKind.PASS: (N_("passing"),),
    ActionKind.ORDER: (N_("ordering up"), N_("ordering up alone")),
    ActionKind.CALL: (N_("calling {suit}"), N_("calling {suit} alone")),
    ActionKind.DISCARD: (N_("discarding {cards}"),),
    ActionKind.ALONE: (N_("going alone"), N_("going alone")),
    ActionKind.DEFEND_ALONE: (N_("defending alone"),),
    ActionKind.REDEAL: (N_("claiming a redeal"),),
    ActionKind.GO_UNDER: (N_("going under with {cards}"),),
    ActionKind.GIVE: (N_("giving {cards}"),),
    ActionKind.DECLINE: (N_("declining"),),
    ActionKind.BID: (N_("bidding {tricks}"), N_("bidding alone")),
}
