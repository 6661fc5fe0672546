"""A game or a match as a file, with the coach's marks on its errors."""

import pickle
import re
from collections.abc import Sequence
from typing import NamedTuple

from euchre import records
from euchre.coach.game_review import summary
from euchre.language import N_, Message, Translator
from euchre.web.study.review.sources import Source

_LONGEST_NAME = 60


class File(NamedTuple):
    name: str
    text: str


def file_of(
    source: Source, whole_match: bool, grades: Sequence[Sequence[bytes]], t: Translator
) -> File:
    """`grades` has the pickled reviews of the deals, for each game in the file or for none."""
    record = _part(source, whole_match)
    marks: dict[tuple[int, int, int], records.Mark | None] = {}
    for place, graded in enumerate(grades):
        review = source.review(list(map(pickle.loads, graded)), record.games[place])
        for deal in review.deals:
            named = summary.naming(summary.of_deal(review, deal).players, review.rules, t)
            marks |= {
                (place, deal.index, at): mark for at, mark in summary.marks(deal, named).items()
            }
    return File(_name(source, record, t), records.write(record.marked(marks)))


def obstacle(source: Source, whole_match: bool) -> Message | None:
    """Why no file can be made, if so."""
    try:
        records.write(_part(source, whole_match))
    except records.RecordError as error:
        if error.code == "unreadable_deal":
            return Message(N_("What has an unreadable deal cannot be exported: it would be lost."))
        return Message(error.template, **error.fields)
    return None


def _part(source: Source, whole_match: bool) -> records.Record:
    source.game()  # Refuses a game that the record does not have.
    return source.record() if whole_match else source.record().only(source.index)


def _name(source: Source, part: records.Record, t: Translator) -> str:
    """The title, or the players and the score. Never the table's id, which lets people in."""
    whole, game = source.record(), part.games[0]
    words = [part.title or whole.title or " ".join(filter(None, game.players)) or "Best Bower"]
    words[0] = words[0][:_LONGEST_NAME]
    if len(part.games) < len(whole.games):
        words.append(t("Game {number}", number=source.index + 1))
    elif len(part.games) == 1:
        words += map(str, game.score)
    return "-".join(re.findall(r"\w+", " ".join(words))) + part.suffix
