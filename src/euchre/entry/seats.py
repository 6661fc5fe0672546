"""Seats by the compass, and positions counted from the dealer."""

from collections.abc import Sequence
from functools import cache

from euchre.entry.cards import skip_fillers
from euchre.entry.words import Phrases, plain, split_words
from euchre.language import N_, Translator
from euchre.rules import Seat, UnreadableError
from euchre.rules.errors import quoted
from euchre.rules.seats import SEATS

_DEALER, _BEFORE_THE_DEALER, _ACROSS = 0, -1, -2


def read_seat(text: str, seats: Sequence[Seat] = SEATS) -> Seat:
    """One of `seats`, by its name, its initials or its number."""
    name = _compass().get(text)
    for seat in seats:
        if seat.name.replace("_", "") == name or plain(text) == str(seat.value):
            return seat
    raise UnreadableError(
        "unreadable_seat",
        N_("{text} is not a seat: choose from {seats}."),
        text=quoted(text),
        seats=tuple(seats),
    )


def read_seats(text: str, seats: Sequence[Seat] = SEATS) -> tuple[Seat, ...]:
    """A list such as `south and west`, with each seat once."""
    words, found, at = split_words(text), [], 0
    while (at := skip_fillers(words, at)) < len(words):
        name, end = _compass().at(words, at)
        # With four players, `north east` is two seats.
        if name not in [seat.name.replace("_", "") for seat in seats]:
            end = at + 1
        found.append(read_seat(" ".join(word.typed for word in words[at:end]), seats))
        at = end
    return tuple(dict.fromkeys(found))


def read_position(position: int | str, players: int = len(SEATS)) -> int:
    """From 1 for the seat left of the dealer, up to `players` for the dealer."""
    number: object = position
    if isinstance(position, str):
        words = [word.plain for word in split_words(position)]
        noise = _noise().meanings
        number = _positions().get(" ".join(word for word in words if word not in noise))
        if number == _ACROSS:
            number = players // 2 if players == len(SEATS) else None
        elif number in (_DEALER, _BEFORE_THE_DEALER):
            number = players + number
    for each in range(1, players + 1):
        if each == number:
            return each
    raise UnreadableError(
        "bad_position",
        N_("{text} is not a position: 1 is left of the dealer, and {players} is the dealer."),
        text=quoted(position),
        players=players,
    )


@cache
def _compass() -> Phrases[str]:
    def in_language(t: Translator) -> dict[str, str]:
        return {
            "NORTH": t.pgettext("typed", "north, N"),
            "EAST": t.pgettext("typed", "east, E"),
            "SOUTH": t.pgettext("typed", "south, S"),
            "WEST": t.pgettext("typed", "west, W"),
            "NORTHEAST": t.pgettext("typed", "north-east, NE"),
            "SOUTHEAST": t.pgettext("typed", "south-east, SE"),
            "SOUTHWEST": t.pgettext("typed", "south-west, SW"),
            "NORTHWEST": t.pgettext("typed", "north-west, NW"),
        }

    return Phrases(in_language)


@cache
def _positions() -> Phrases[int]:
    def in_language(t: Translator) -> dict[int, str]:
        return {
            1: t.pgettext("typed", "1, 1st, first, eldest, left of dealer, dealer's left"),
            2: t.pgettext("typed", "2, 2nd, second"),
            3: t.pgettext("typed", "3, 3rd, third"),
            4: t.pgettext("typed", "4, 4th, fourth"),
            5: t.pgettext("typed", "5, 5th, fifth"),
            6: t.pgettext("typed", "6, 6th, sixth"),
            _DEALER: t.pgettext("typed", "dealer, last"),
            _BEFORE_THE_DEALER: t.pgettext("typed", "right of dealer, dealer's right"),
            _ACROSS: t.pgettext("typed", "dealer's partner, partner of dealer, across from dealer"),
        }

    return Phrases(in_language)


@cache
def _noise() -> Phrases[bool]:
    return Phrases(lambda t: {True: t.pgettext("typed", "the, seat, position, hand")})
