"""How readily the others at a table bid, as a user describes it."""

from dataclasses import dataclass

from euchre.coach.wording import Phrase, say
from euchre.engine.styles.tablemates import TEMPERS, TYPICAL, Tablemates, check_temper
from euchre.language import N_, Message
from euchre.rules import Rules
from euchre.rules.checks import check_four_handed

ROLES = ("partner", "opponents")
_NAMES = {
    "partner": (N_("a timid partner"), N_("a typical partner"), N_("a bold partner")),
    "opponents": (N_("timid opponents"), N_("typical opponents"), N_("bold opponents")),
}


@dataclass(frozen=True, slots=True)
class Tempers:
    """Each is `timid`, `typical` or `bold`. `typical` is the same as knowing nothing."""

    partner: str = TYPICAL
    opponents: str = TYPICAL

    def __post_init__(self) -> None:
        for role in ROLES:
            object.__setattr__(self, role, check_temper(getattr(self, role)))

    def __bool__(self) -> bool:
        """Whether anything is known."""
        return self.partner != TYPICAL or self.opponents != TYPICAL

    def check(self, rules: Rules) -> None:
        if self:
            check_four_handed(rules, Message(N_("Describing the other players")))

    @property
    def tablemates(self) -> Tablemates:
        return Tablemates.described(self.partner, self.opponents)

    def phrase(self, role: str) -> Phrase:
        """Such as "a timid partner"."""
        return say(_NAMES[role][TEMPERS.index(getattr(self, role))])


UNKNOWN = Tempers()
