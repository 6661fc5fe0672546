"""Reading what was typed into the fields of a club's page."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from fastapi import Request

from euchre.clubs import name_lists
from euchre.clubs.name_lists import NameList
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.web.refusals import UnreadableRequestError

Word = TypeVar("Word", bound=str)

LONGEST_TITLE = 80
_YEARS = range(2000, 2200)


@dataclass(frozen=True)
class Submission:
    """Pages show `values` again when they refuse, so that nothing typed is lost."""

    values: Mapping[str, str] = field(default_factory=dict)
    file: bytes = b""

    @classmethod
    async def of(cls, request: Request) -> "Submission":
        values, file = {}, b""
        async with request.form(max_files=1) as form:
            for name, value in form.multi_items():
                if isinstance(value, str):
                    values[name] = value
                else:
                    file = await value.read()
        return cls(values, file)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "").strip()

    def with_values(self, **values: str) -> "Submission":
        return Submission({**self.values, **values})

    def number(self, name: str, least: int, most: int, blank: int | None = None) -> int:
        typed = unicodedata.normalize("NFKC", self[name])
        if not typed and blank is not None:
            return blank
        if typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most:
            return int(typed)
        if not typed:
            raise RefusedError("form", N_("A number is missing."))
        raise RefusedError(
            "form",
            N_("“{typed}” is not a whole number from {least} to {most}."),
            typed=typed[:20],
            least=least,
            most=most,
        )

    def choice(self, name: str, choices: Collection[Word], blank: Word) -> Word:
        for each in choices:
            if each == (self[name] or blank):
                return each
        raise UnreadableRequestError

    def day(self, name: str) -> date | None:
        try:
            day = date.fromisoformat(self[name]) if self[name] else None
            if day is None or day.year in _YEARS:
                return day
        except ValueError:
            pass
        raise RefusedError(
            "form", N_("“{typed}” is not a date such as 2030-09-24."), typed=self[name][:20]
        )

    @property
    def title(self) -> str:
        return name_lists.tidy(self["title"], LONGEST_TITLE)

    def name_list(self, *, pairs: bool = False, teams: bool = False) -> NameList:
        """A title that was left out once, and has been typed in again, is a name."""
        keep = self["left_out"].splitlines()
        return name_lists.read(self.file or self["names"], pairs=pairs, teams=teams, keep=keep)

    def to_look_over(self, listed: NameList) -> "Submission | None":
        """The form again with the names as they were read, if anything had to be guessed."""
        if not (self.file or listed.needs_a_look):
            return None
        left_out = "\n".join([*self["left_out"].splitlines(), *listed.left_out])
        return self.with_values(names=str(listed), left_out=left_out)
