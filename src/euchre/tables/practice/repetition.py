"""When a mistake returns: spaced repetition, by FSRS."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import fsrs

_SOON = (timedelta(minutes=10),)
# Without fuzz, two tabs that answer together reach the same date.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=_SOON, relearning_steps=_SOON, maximum_interval=365, enable_fuzzing=False
)


class Schedule(NamedTuple):
    #: FSRS's card, as JSON.
    memory: str
    due: float


def after_answer(memory: str | None, is_right: bool, now: float) -> Schedule:
    """A memory that is missing or cannot be read starts afresh."""
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    moment = datetime.fromtimestamp(now, UTC)
    try:
        card, _ = _SCHEDULER.review_card(fsrs.Card.from_json(memory or ""), rating, moment)
    except (ValueError, KeyError, TypeError, AssertionError, ArithmeticError):
        card, _ = _SCHEDULER.review_card(fsrs.Card(card_id=0), rating, moment)
    return Schedule(card.to_json(), card.due.timestamp())
