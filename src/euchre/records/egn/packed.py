"""EGN's packed deals: a whole deal as Base64 of a string of bits."""

import base64
import binascii
from contextlib import suppress
from dataclasses import replace

from euchre.language import N_
from euchre.records.limits import MAX_LINES
from euchre.records.problems import RecordError, not_four_handed, unsupported_rule
from euchre.records.replay.transcript import ORDER, PASS, Branch, Course, Notes, Transcript, Words
from euchre.rules import Seat
from euchre.rules.cards import HAND_SIZE

_SUITS = "shcd"
_RANKS = "6789TJQKA"
_VERSIONS = (1, 2, 3)
_END_MARK = 0b1010
_PASSED_OUT = (PASS,) * 2 * len(Seat)


def unpack(text: str) -> Transcript:
    letters = "".join(text.split()).rstrip("=")
    try:
        data = base64.b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True)
    except (binascii.Error, ValueError):
        raise _damaged() from None
    if data and data[0] >> 4 not in _VERSIONS:
        try:
            return _Unpacker(data, has_header=False).oldest_deal()
        except RecordError:
            problem = N_("The packed deal is damaged, or in a newer version than 3.")
            raise RecordError("unknown_version", problem) from None
    try:
        return _Unpacker(data).deal()
    except RecordError:
        # A deal without a header may begin like one. Only a whole deal is not a chance reading.
        with suppress(RecordError):
            oldest = _Unpacker(data, has_header=False).oldest_deal()
            if len(oldest.course.tricks) == HAND_SIZE or oldest.course.calls == _PASSED_OUT:
                return oldest
        raise


def _damaged() -> RecordError:
    return RecordError("damaged_packed_deal", N_("The packed deal is damaged or cut short."))


class _Unpacker:
    def __init__(self, data: bytes, *, has_header: bool = True) -> None:
        self._data = data
        self._offset = 0
        self._version = self._bits(4) if has_header else 0
        self._dealer = self._seat(2 if self._version <= 1 else 3)
        extra_ranks = 0
        if self._version > 1:
            if (players := self._bits(3) + 1) != len(Seat):
                raise not_four_handed(f"num_players = {players}")
            extra_ranks = self._bits(2)
        ranks = _RANKS[_RANKS.index("9") - extra_ranks :]
        if ranks == _RANKS:
            raise unsupported_rule("min_rank = 6")
        self._deck = [rank + suit for rank in ranks for suit in _SUITS]
        self._upcard = self._card()

    def deal(self) -> Transcript:
        has_hands = self._version >= 3 and self._bits(1)
        hands = tuple(
            tuple(self._card() for _ in range(self._bits(4) if has_hands else 0)) for _ in Seat
        )
        main = self._course(self._bits(3), Course(), 0)
        branches = []
        count = self._bits(8) if self._bits(1) else 0
        if count > MAX_LINES:
            raise _damaged()
        for _ in range(count):
            kept = self._bits(16)
            branches.append(Branch(kept, self._course(self._bits(4), main, kept)))
        if self._bits(4) != _END_MARK:
            raise _damaged()
        return Transcript(self._dealer, self._upcard, hands, main, tuple(branches))

    def oldest_deal(self) -> Transcript:
        """Version 0 has no counts, notes or end mark: the calls and cards run until the bits do."""
        course = Course() if self._is_at_end() else self._bidding(0)
        unplayed, tricks = list(self._deck), list[Words]()
        while not self._is_at_end():
            if len(tricks) == HAND_SIZE or course.calls == _PASSED_OUT:
                raise _damaged()
            tricks.append(self._trick(len(Seat) - course.alone, unplayed))
        course = replace(course, tricks=tuple(tricks))
        return Transcript(self._dealer, self._upcard, ((),) * len(Seat), course)

    def _is_at_end(self) -> bool:
        """Whether only the zeros are left that fill the last byte."""
        left = len(self._data) * 8 - self._offset
        return left < 8 and not self._data[-1] & ((1 << left) - 1)

    def _bits(self, width: int) -> int:
        start, end = self._offset, self._offset + width
        if end > len(self._data) * 8:
            raise _damaged()
        self._offset = end
        covering = int.from_bytes(self._data[start // 8 : (end + 7) // 8])
        return covering >> (-end % 8) & ((1 << width) - 1)

    def _index(self, width: int, count: int) -> int:
        index = self._bits(width)
        if index >= count:
            raise _damaged()
        return index

    def _seat(self, width: int) -> Seat:
        return Seat(self._index(width, len(Seat)))

    def _card(self) -> str:
        return self._deck[self._index(5, len(self._deck))]

    def _course(self, phases: int, main: Course, kept: int) -> Course:
        """The phases that follow the first `kept` actions of `main`."""
        if phases > 2:
            raise _damaged()
        course = Course()
        played = main.cards[: max(kept - len(main.calls), 0)]
        for _ in range(phases):
            if self._bits(1):
                tricks = self._tricks(course if course.calls else main, played)
                course = replace(course, tricks=tricks, play_notes=self._notes())
            else:
                course = self._bidding(min(kept, len(main.calls)))
        return course

    def _bidding(self, first_call: int) -> Course:
        second_round = (PASS, *(suit for suit in _SUITS if suit != self._upcard[1]))
        calls = []
        for index in range(first_call, 2 * len(Seat)):
            is_first_round = index < len(Seat)
            calls.append(
                (PASS, ORDER)[self._bits(1)] if is_first_round else second_round[self._bits(2)]
            )
            if calls[-1] != PASS:
                break
        alone = bool(self._bits(1))
        defender = self._seat(3) if self._version >= 2 and alone and self._bits(1) else None
        discard = self._card() if self._version >= 3 and self._bits(1) else None
        return Course(tuple(calls), alone, defender, discard, call_notes=self._notes())

    def _tricks(self, bidding: Course, played: Words) -> tuple[Words, ...]:
        size = len(Seat) - bidding.alone - (bidding.lone_defender is not None)
        unplayed = [card for card in self._deck if card not in played]
        tricks, missing = [], size - len(played) % size
        for _ in range(self._bits(3)):
            tricks.append(self._trick(missing, unplayed))
            missing = size
        return tuple(tricks)

    def _trick(self, size: int, unplayed: list[str]) -> Words:
        return tuple(
            unplayed.pop(self._index((len(unplayed) - 1).bit_length(), len(unplayed)))
            for _ in range(size)
        )

    def _notes(self) -> Notes:
        notes = {}
        for _ in range(self._bits(8) if self._version and self._bits(1) else 0):
            key = self._bits(8)
            notes[key] = tuple(self._text() for _ in range(self._bits(8)))
        return notes

    def _text(self) -> str:
        length = self._bits(16)
        return self._bits(8 * length).to_bytes(length).decode("utf-8", "replace")
