"""Typed access to JSON that somebody else wrote."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from euchre.language import N_, Message
from euchre.records.limits import MAX_BYTES
from euchre.records.problems import RecordError
from euchre.rules import Seat
from euchre.rules.errors import quoted

_SWITCH_WORDS = {"true": True, "false": False, "1": True, "0": False}


def plain_key(key: str) -> str:
    """A key or keyword without its case and spacing: `player_cards` is `playerCards`."""
    return "".join(unicodedata.normalize("NFKC", key).split()).replace("_", "").lower()


class Field:
    """A JSON value and the way to it. A missing key and null both give a field that is absent."""

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path
        self._members: dict[str, object] | None = None

    @property
    def is_absent(self) -> bool:
        return self.value is None

    def __getitem__(self, key: str) -> Field:
        if self._members is None:
            self._members = {plain_key(name): field.value for name, field in self.members()}
        return Field(self._members.get(plain_key(key)), f"{self.path}.{key}".lstrip("."))

    def either(self, key: str, old_key: str) -> Field:
        return self[old_key] if self[key].is_absent else self[key]

    def members(self) -> Iterator[tuple[str, Field]]:
        if self.value in (None, []):
            return iter(())
        if not isinstance(self.value, dict):
            raise self.wrong(Message(N_("an object")))
        return ((key, Field(value, self.path)) for key, value in self.value.items())

    def items(self, most: int = MAX_BYTES) -> list[Field]:
        if self.is_absent:
            return []
        if not isinstance(self.value, list):
            raise self.wrong(Message(N_("a list")))
        if len(self.value) > most:
            raise RecordError(
                "list_too_long",
                N_("{path} has too many entries: the limit is {limit}."),
                path=self.path,
                limit=most,
            )
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def required(self) -> Field:
        if self.is_absent:
            raise RecordError("missing_key", N_("The record has no {path}."), path=self.path)
        return self

    def text(self) -> str:
        if self.is_absent:
            return ""
        if not isinstance(self.value, str | int | float):
            raise self.wrong(Message(N_("text")))
        # JSON can spell half of a surrogate pair, which no file or page could then hold.
        return str(self.value).encode("utf-8", "replace").decode()

    def number(self, default: int | None = None, *, least: int = 0, most: int = 1000) -> int:
        if self.is_absent and default is not None:
            return default
        digits = re.fullmatch(r"(-?[0-9]{1,9})(\.0*)?", str(self.required().value).strip())
        if digits is None or not least <= int(digits[1]) <= most:
            wanted = N_("a whole number from {least} to {most}")
            raise self.wrong(Message(wanted, least=least, most=most))
        return int(digits[1])

    def switch(self, default: bool = False) -> bool:
        answer = default if self.is_absent else _SWITCH_WORDS.get(plain_key(str(self.value)))
        if answer is None:
            raise self.wrong(Message(N_("true or false")))
        return answer

    def seat(self) -> Seat:
        return Seat(self.number(most=len(Seat) - 1))

    def wrong(self, wanted: Message) -> RecordError:
        return RecordError(
            "wrong_value",
            N_("{path} should be {wanted}, not {value}."),
            path=self.path,
            wanted=wanted,
            value=quoted(self.value),
        )
