"""Asking whether an unlikely score is right, before it is taken."""

from euchre.clubs.scorebook import Score
from euchre.language import Message
from euchre.tables.errors import RefusedError
from euchre.web.clubs.submissions import Submission


class DoubtError(RefusedError):
    """The page asks again, with `score` as the value of its "Yes" button."""

    def __init__(self, doubt: Message, score: Score) -> None:
        super().__init__("doubt", doubt.template, **doubt.fields)
        self.score = as_text(score)


def check_sure(form: Submission, score: Score, doubt: Message | None) -> None:
    """A yes is good only for the figures that were asked about."""
    if doubt is not None and form["sure"] != as_text(score):
        raise DoubtError(doubt, score)


def as_text(score: Score) -> str:
    return " ".join(map(str, (*score.points, *score.loners)))
