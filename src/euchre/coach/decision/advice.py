"""What the coach says about one decision."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from euchre.coach.decision.tempers import ROLES, UNKNOWN, Tempers
from euchre.coach.wording import Doing, Label, Text, amount, doing, label, say, text
from euchre.language import ENGLISH, N_, Translator
from euchre.rules import Action, Card, Rules, View
from euchre.rules.ruleset import BASE_RULES


class Ending(StrEnum):
    """How a deal can end, seen from the team that is advised.

    In Bid Euchre a point is a bid that is made, and a euchre one that is not.
    """

    MARCH = "march"
    POINT = "point"
    EUCHRE = "euchre"
    NO_SCORE = "no_score"
    THEIR_POINT = "their_point"
    EUCHRED = "euchred"
    THEIR_MARCH = "their_march"

    @property
    def is_ours(self) -> bool:
        """Whether this team wins the deal."""
        return self in (Ending.MARCH, Ending.POINT, Ending.EUCHRE)

    def describe(self, translator: Translator = ENGLISH, rules: Rules = BASE_RULES) -> str:
        if not rules.has_upcard:
            return translator(_AFTER_AN_AUCTION[self])
        names = _ENDING_NAMES if rules.seats[0].partners else _ENDING_NAMES | _WITHOUT_A_PARTNER
        return translator(names[self])


_ENDING_NAMES = {
    Ending.MARCH: N_("We march"),
    Ending.POINT: N_("Our point"),
    Ending.EUCHRE: N_("We euchre"),
    Ending.NO_SCORE: N_("Passed out"),
    Ending.THEIR_POINT: N_("Their point"),
    Ending.EUCHRED: N_("They euchre"),
    Ending.THEIR_MARCH: N_("They march"),
}
_WITHOUT_A_PARTNER = {
    Ending.MARCH: N_("Own march"),
    Ending.POINT: N_("Own point"),
    Ending.EUCHRE: N_("They are euchred"),
    Ending.EUCHRED: N_("Own call euchred"),
}
_AFTER_AN_AUCTION = {
    Ending.MARCH: N_("We take six"),
    Ending.POINT: N_("We make it"),
    Ending.EUCHRE: N_("They are set"),
    Ending.NO_SCORE: N_("Passed out"),
    Ending.THEIR_POINT: N_("They make it"),
    Ending.EUCHRED: N_("We are set"),
    Ending.THEIR_MARCH: N_("They take six"),
}


@dataclass(frozen=True, slots=True)
class Option:
    """One legal action, and what comes of it for the team of the seat that acts."""

    label: Label
    points: float
    """The expected points of this deal, less the opponents' (in cutthroat, their mean)."""
    win_chance: float
    gap: float
    """How far `win_chance` is below that of the best action."""
    margin: float
    """The 95% margin of `gap`."""
    points_gap: float
    points_margin: float
    is_close: bool
    """Whether this is the best action, or cannot be told from it."""
    is_equal: bool
    """Whether this and the best action are the same in effect, like two cards in sequence."""
    chances: tuple[float, ...]
    """The chance of each `Ending`, in their order."""
    reason: Text
    """Why the best action is better than this one; empty for the best."""
    principle: str | None = field(default=None, kw_only=True)
    """The id of the principle that the reason names, if the best action is clearly better."""

    @property
    def action(self) -> Action:
        return self.label.action

    def chance_of(self, ending: Ending) -> float:
        return self.chances[list(Ending).index(ending)]


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """Where an unseen card probably is."""

    card: Card
    seats: tuple[float, ...]
    """The chance that each seat holds it."""

    @property
    def out_of_play(self) -> float:
        """The chance that it lies in the kitty, or was discarded."""
        return max(0.0, 1 - sum(self.seats))


@dataclass(frozen=True, slots=True)
class OtherTable:
    """Players of another temper, among whom an action is clearly better than the one advised."""

    tempers: Tempers
    role: str
    """Who differs: `partner` or `opponents`."""
    better: Doing
    gain: float
    """In the measure that the game is played for."""
    margin: float


@dataclass(frozen=True, slots=True)
class Advice:
    """Every legal action of a view, valued on the same `samples` deals."""

    view: View
    samples: int
    options: tuple[Option, ...]
    """Best first."""
    reason: Text
    whereabouts: tuple[Whereabouts, ...]
    """The unseen trumps and aces, or nines in low no trump. In the bidding, trump is the suit that
    is most at issue."""
    tempers: Tempers = UNKNOWN
    other_tables: tuple[OtherTable, ...] = ()
    """Where the verdict would change. Only `advise` looks for these."""

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def by_points(self) -> bool:
        """Whether actions are ranked by points, as they are in a game of fixed length."""
        return self.view.rules.target_score is None

    @property
    def too_close(self) -> tuple[Option, ...]:
        """The other actions that may be as good as the best, and are not simply its equals."""
        return tuple(each for each in self.options if each.is_close and not each.is_equal)

    @property
    def endings(self) -> tuple[Ending, ...]:
        """The endings that some action led to."""
        return tuple(
            ending for ending in Ending if any(each.chance_of(ending) for each in self.options)
        )

    @property
    def verdict(self) -> Text:
        best = say(N_("Best: {action}."), action=self.best.label)
        # Where the game is won either way, more points settle it.
        rivals = self.too_close
        if all(each.win_chance == 1 and each.points_gap > each.points_margin for each in rivals):
            return text(best)
        close = tuple(doing(each.action, self.view) for each in (self.best, *rivals))
        template = N_("Too close to call between {first} and {last}.")
        return text(say(template, first=close[:-1], last=close[-1]))

    @property
    def caveat(self) -> Text:
        """Whom the advice is for, if that was given, and where it would be otherwise."""
        phrases = []
        if self.tempers:
            players = {role: self.tempers.phrase(role) for role in ROLES}
            phrases.append(say(N_("This is for {partner} and {opponents}."), **players))
        for each in self.other_tables:
            template = N_("With {players}, {action} would be better, by {gain}.")
            gain = amount(each.gain, self.by_points)
            phrases.append(
                say(template, players=each.tempers.phrase(each.role), action=each.better, gain=gain)
            )
        return text(*phrases)

    def option(self, action: Action | Card | str) -> Option:
        """The option of a legal action. Raises the reason why any other is not allowed."""
        wanted = label(self.view.check(action), self.view)
        return next(each for each in self.options if each.label == wanted)

    def describe(self, translator: Translator = ENGLISH) -> str:
        return (self.verdict + self.reason + self.caveat).describe(translator)

    def to_dict(self, translator: Translator = ENGLISH) -> dict[str, Any]:
        """The advice as `euchre advise --json` prints it."""
        return {
            "actions": [_option_dict(each, translator) for each in self.options],
            "verdict": self.verdict.describe(translator),
            "reason": self.reason.describe(translator),
            "too_close_to_call": bool(self.too_close),
            "ranked_by": "points" if self.by_points else "win_chance",
            "samples": self.samples,
            "whereabouts": {
                str(each.card): [round(chance, 3) for chance in each.seats]
                for each in self.whereabouts
            },
            "position": str(self.view),
            **asdict(self.tempers),
            "other_tables": [
                {
                    **asdict(each.tempers),
                    "action": str(each.better.action),
                    "gain": round(each.gain, 6),
                    "margin": round(each.margin, 6),
                }
                for each in self.other_tables
            ],
            "caveat": self.caveat.describe(translator),
        }

    def __str__(self) -> str:
        return self.describe()


def _option_dict(option: Option, translator: Translator) -> dict[str, Any]:
    return {
        "action": str(option.action),
        "points": round(option.points, 5),
        "win_chance": round(option.win_chance, 6),
        "margin": round(option.margin, 6),
        "points_margin": round(option.points_margin, 5),
        "is_close": option.is_close,
        "endings": {ending.value: round(option.chance_of(ending), 5) for ending in Ending},
        "reason": option.reason.describe(translator),
        "principle": option.principle,
    }
