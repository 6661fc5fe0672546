"""One deal in EGN's JSON, read and written."""

from dataclasses import replace
from typing import Any

from euchre.language import N_, Message
from euchre.records import limits
from euchre.records.egn.packed import unpack
from euchre.records.fields import Field, plain_key
from euchre.records.problems import RecordError
from euchre.records.replay import card_words
from euchre.records.replay.transcript import (
    NO_TRUMP,
    ORDER,
    PASS,
    Branch,
    Course,
    Exchange,
    Notes,
    Transcript,
    Words,
)
from euchre.rules import Seat, Suit

_BIDDING, _PLAY = "EUCHRE_BIDDING", "TRICK_PLAY"
_UNEXPLAINED_CALL = "x"
_CALLS = {call.lower(): str(call) for call in (PASS, ORDER, NO_TRUMP, _UNEXPLAINED_CALL, *Suit)} | {
    suit.name.lower(): suit.value for suit in Suit
}
# The schema's limits.
_MAX_CALLS, _MAX_CARDS, _MAX_TRICKS, _MAX_EXCHANGES = 16, 10, 10, 4


def read_deal(deal: Field) -> Transcript:
    if isinstance(deal.value, str):
        return unpack(deal.value)
    start = deal["initialState"].required()
    hands = [_cards(hand) for hand in start["playerCards"].items(len(Seat))]
    return Transcript(
        start["dealer"].seat(),
        _card(start["upCard"]) or "Xx",
        (*hands, *[()] * (len(Seat) - len(hands))),
        _course(deal["phases"]),
        tuple(
            Branch(line["branchIndex"].number(), _course(line["phases"]))
            for line in deal["alternativeLines"].items(limits.MAX_LINES)
        ),
        None if deal["dealNumber"].is_absent else deal["dealNumber"].number(most=10**9),
    )


def _card(field: Field) -> str | None:
    return card_words.tidy(text) if (text := field.text().strip()) else None


def _cards(field: Field) -> Words:
    return tuple(word for item in field.items(_MAX_CARDS) if (word := _card(item)))


def _course(phases: Field) -> Course:
    by_type: dict[str, Field] = {}
    for phase in phases.items(2):
        kind = plain_key(phase["type"].text())
        if kind not in (plain_key(_BIDDING), plain_key(_PLAY)) or kind in by_type:
            raise phase["type"].wrong(Message(N_("EUCHRE_BIDDING or TRICK_PLAY, once each")))
        by_type[kind] = phase
    bidding, play = (by_type.get(plain_key(kind), Field(None)) for kind in (_BIDDING, _PLAY))
    defender = bidding["aloneDefender"].number(-1, least=-1, most=len(Seat) - 1)
    return Course(
        tuple(map(_call, bidding["calls"].items(_MAX_CALLS))),
        bidding["isAlone"].switch() or play["isAlone"].switch(),
        None if defender < 0 else Seat(defender),
        _card(bidding["discard"]),
        tuple(map(_exchange, bidding["cardExchanges"].items(_MAX_EXCHANGES))),
        tuple(map(_cards, play["tricks"].items(_MAX_TRICKS))),
        _notes(bidding.either("callAnnotations", "calls_annotations")),
        _notes(play.either("playAnnotations", "tricks_annotations")),
    )


def _call(field: Field) -> str:
    call = _CALLS.get(plain_key(field.text()))
    if call is None:
        raise field.wrong(Message(N_("Pass, Order or a suit")))
    return call


def _exchange(field: Field) -> Exchange:
    sender = None if field["sender"].is_absent else field["sender"].seat()
    return Exchange(sender, field["receiver"].seat(), _cards(field["cards"]))


def _notes(field: Field) -> Notes:
    notes: dict[int, list[str]] = {}
    for key, texts in field.members():
        index = Field(key, field.path).number()
        items = [texts] if isinstance(texts.value, str) else texts.items(limits.MAX_COMMENTS)
        notes.setdefault(index, []).extend(item.text() for item in items)
    return {index: tuple(texts) for index, texts in notes.items()}


def write_deal(transcript: Transcript, index: int) -> dict[str, Any]:
    start: dict[str, Any] = {"dealer": int(transcript.dealer), "upCard": transcript.upcard}
    if any(transcript.hands):
        start["playerCards"] = transcript.hands
    deal = {
        "dealNumber": index if transcript.number is None else transcript.number,
        "initialState": start,
        "phases": _write_phases(transcript.course),
    }
    if transcript.branches:
        deal["alternativeLines"] = [
            # The schema wants a phase even of a line that has no action.
            {"branchIndex": kept, "phases": _write_phases(course) or [_write_play(course)]}
            for kept, course in transcript.branches
        ]
    return deal


def _write_phases(course: Course) -> list[dict[str, Any]]:
    phases = []
    if replace(course, alone=False, tricks=(), play_notes={}) != Course():
        phases.append(_write_bidding(course))
    if course.tricks or course.play_notes:
        phases.append(_write_play(course))
    return phases


def _write_bidding(course: Course) -> dict[str, Any]:
    phase = {"phaseNumber": 0, "type": _BIDDING, "calls": course.calls, "isAlone": course.alone}
    exchanges = [
        {key: value for key, value in exchange._asdict().items() if value is not None}
        for exchange in course.exchanges
    ]
    optional = {
        "aloneDefender": course.lone_defender,
        "discard": course.discard,
        "cardExchanges": exchanges or None,
        "callAnnotations": _write_notes(course.call_notes) or None,
    }
    return phase | {key: value for key, value in optional.items() if value is not None}


def _write_play(course: Course) -> dict[str, Any]:
    phase: dict[str, Any] = {"phaseNumber": 1, "type": _PLAY, "tricks": course.tricks}
    if course.alone and not course.calls:
        phase["isAlone"] = True
    if course.play_notes:
        phase["playAnnotations"] = _write_notes(course.play_notes)
    return phase


def _write_notes(notes: Notes) -> dict[str, list[str]]:
    written = {}
    for index, texts in sorted(notes.items()):
        parts = [
            text[start : start + limits.MAX_TEXT]
            for text in texts
            for start in range(0, len(text) or 1, limits.MAX_TEXT)
        ]
        if len(parts) > limits.MAX_COMMENTS:
            raise RecordError(
                "too_many_comments",
                N_("EGN holds at most {limit} comments on one action."),
                limit=limits.MAX_COMMENTS,
            )
        written[str(index)] = parts
    return written
