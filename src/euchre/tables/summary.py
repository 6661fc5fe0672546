"""What the lists of games need to know of a table. It is saved with the log that it sums up."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from euchre.rules.scoring import sole_leader
from euchre.tables.stored import StoredPurpose, StoredRules


class Counts(BaseModel):
    """How the deals went for the person in one seat."""

    model_config = ConfigDict(frozen=True)

    deals: int = 0
    calls: int = 0
    calls_made: int = 0
    #: Their own calls that were euchred.
    euchred: int = 0
    #: Opponents' calls that were euchred.
    euchres: int = 0
    loners: int = 0
    #: Loners that took every trick.
    loners_made: int = 0

    @classmethod
    def total(cls, parts: Iterable["Counts"]) -> Self:
        parts = list(parts)
        return cls(**{name: sum(getattr(each, name) for each in parts) for name in _COUNTED})


_COUNTED = tuple(Counts.model_fields)


class Summary(BaseModel):
    model_config = ConfigDict(frozen=True)

    rules: StoredRules
    level: str
    purpose: StoredPurpose
    #: By seat: None for a bot, and empty for a person without a name.
    names: tuple[str | None, ...]
    #: By team.
    score: tuple[int, ...]
    #: By seat.
    counts: tuple[Counts, ...]
    #: The team that won, where the score alone does not show it.
    tiebreak_winner: int | None = None
    #: The seats whose people played less than half of the deals. The game does not count for them.
    bystanders: tuple[int, ...] = ()

    @model_validator(mode="after")
    def _fits_its_rules(self) -> Self:
        seats, teams = len(self.rules.seats), len(self.rules.teams)
        if (len(self.names), len(self.counts), len(self.score)) != (seats, seats, teams):
            raise ValueError("the seats or teams are not those of the rules")
        return self

    @classmethod
    def read(cls, text: str | None) -> Self | None:
        """None if it is damaged, or from a newer release."""
        try:
            return cls.model_validate_json(text or "")
        except ValidationError:
            return None

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    @property
    def leader(self) -> int | None:
        """The team that is ahead, and so at the end the winner. None if they are level."""
        return sole_leader(self.score) if self.tiebreak_winner is None else self.tiebreak_winner
