"""What can be wrong with a record: with the whole file, or with one deal in it."""

from dataclasses import dataclass

from euchre.language import ENGLISH, N_, EuchreError, Message, Translator
from euchre.rules import Seat


class RecordError(EuchreError):
    """A record that cannot be read, or cannot be written."""


@dataclass(frozen=True, slots=True)
class Problem:
    """An error or a warning, and its place. Games, deals and tricks count from 1."""

    code: str
    message: Message
    game: int | None = None
    deal: int | None = None
    trick: int | None = None
    seat: Seat | None = None

    def describe(self, translator: Translator = ENGLISH) -> str:
        numbered = (
            (N_("game {number}"), self.game),
            (N_("deal {number}"), self.deal),
            (N_("trick {number}"), self.trick),
        )
        place = [translator(template, number=number) for template, number in numbered if number]
        if self.seat is not None:
            place.append(self.seat.describe(translator))
        where, what = ", ".join(place), self.message.describe(translator)
        return f"{where[0].upper()}{where[1:]}: {what}" if where else what

    def __str__(self) -> str:
        return self.describe()


def message_of(error: EuchreError) -> Message:
    return Message(error.template, **error.fields)


def not_four_handed(name: str) -> RecordError:
    template = N_(
        "Best Bower does not support this record's rule {name}: "
        "it reads EGN and PTN only for the usual four-handed game."
    )
    return RecordError("unsupported_rule", template, name=name)


def unsupported_rule(name: str) -> RecordError:
    return RecordError(
        "unsupported_rule", N_("Best Bower does not support this record's rule {name}."), name=name
    )
