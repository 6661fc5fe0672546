"""Comments on actions, and the grades that Best Bower puts among them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from euchre.records.limits import MAX_TEXT
from euchre.records.replay.transcript import Course
from euchre.records.replay.walk import Step
from euchre.rules import Seat
from euchre.rules.cards import HAND_SIZE

_SYMBOLS = ("??", "?", "?!", "!?", "!", "!!", "")
_SIGNATURE = "Best Bower: "
_OWN_MARK = re.compile(r"(?:\[[?!]{1,2}\] )?Best Bower(?: \(action ([0-9]{1,3}), [^)]*\))?: ")


@dataclass(frozen=True, slots=True)
class Mark:
    """A grade for one action: `??`, `?`, `?!`, `!?`, `!`, `!!` or no symbol, and its reason."""

    symbol: str
    text: str

    def __post_init__(self) -> None:
        if self.symbol not in _SYMBOLS:
            raise ValueError(f"{self.symbol!r} is not one of EGN's marks: {_SYMBOLS}.")


def comments_on(course: Course, steps: Sequence[Step], index: int) -> tuple[str, ...]:
    """What people wrote about a step. The last call or card gets comments that point past it."""
    step = steps[index]
    if step.written_at is None:
        return ()
    notes = course.play_notes if step.is_play else course.call_notes
    written = [(key, text) for key in sorted(notes) for text in notes[key]]
    comments = [(key, text) for key, text in written if not _OWN_MARK.match(text)]
    if step.is_play and comments:
        size = len(Seat) - len(step.state.sitting_out)
        if comments[-1][0] >= size * HAND_SIZE:
            # EGN's own replayer counts four cards to a trick even in a lone hand.
            spaced = ((*divmod(key, len(Seat)), text) for key, text in comments)
            comments = [
                (trick * size + min(place, size - 1), text) for trick, place, text in spaced
            ]
    last = len(course.cards if step.is_play else course.calls) - 1
    return tuple(text for key, text in comments if min(key, last) == step.written_at)


def with_marks(course: Course, steps: Sequence[Step], marks: Mapping[int, Mark | None]) -> Course:
    course = with_marks_in_place(course, steps)
    call_notes, play_notes = dict(course.call_notes), dict(course.play_notes)
    for index, mark in sorted(marks.items()):
        notes = play_notes if steps[index].is_play else call_notes
        key, signature = _place(course, steps, index)
        texts = [text for text in notes.pop(key, ()) if not _is_signed(text, signature)]
        if mark:
            symbol = f"[{mark.symbol}] " if mark.symbol else ""
            texts.append(f"{symbol}{signature}{mark.text}"[:MAX_TEXT])
        if texts:
            notes[key] = tuple(texts)
    return replace(course, call_notes=call_notes, play_notes=play_notes)


def with_marks_in_place(course: Course, steps: Sequence[Step]) -> Course:
    """Version 0.1 put a lone hand's marks by the number of cards played. This moves those."""
    notes = {key: list(texts) for key, texts in course.play_notes.items()}
    for index, step in enumerate(steps):
        if not step.is_play or step.written_at not in notes:
            continue
        key, signature = _place(course, steps, index)
        for text in course.play_notes.get(step.written_at, ()):
            if signature != _SIGNATURE and _is_signed(text, _SIGNATURE):
                notes[step.written_at].remove(text)
                notes.setdefault(key, []).append(text.replace(_SIGNATURE, signature, 1)[:MAX_TEXT])
    kept = {
        key: tuple(texts) for key, texts in notes.items() if texts or not course.play_notes[key]
    }
    return replace(course, play_notes=kept)


def _place(course: Course, steps: Sequence[Step], index: int) -> tuple[int, str]:
    """The key of a step's mark, and its signature, which names the step if the key does not."""
    step = steps[index]
    named = f"Best Bower (action {index + 1}, {step.action}): "
    if step.written_at is None:
        # EGN has no place for a discard or an offer, so its mark goes by the last call.
        return max(len(course.calls) - 1, 0), named
    if step.is_play and step.state.sitting_out:
        # EGN's own replayer counts four cards to a trick even in a lone hand.
        return len(step.state.tricks) * len(Seat) + len(step.state.trick.cards), named
    return step.written_at, _SIGNATURE


def _is_signed(text: str, signature: str) -> bool:
    """Whether both are for the same action. Its words may differ, as a discard comes to light."""
    mark, wanted = _OWN_MARK.match(text), _OWN_MARK.match(signature)
    return mark is not None and wanted is not None and mark[1] == wanted[1]
