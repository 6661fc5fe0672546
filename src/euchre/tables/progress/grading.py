"""Grading one seat of one stored game. It takes a second or two, so it is for a child process."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from euchre import coach, records
from euchre.coach.game_review.players_deals import graded_deals
from euchre.coach.progress import GradedDeal
from euchre.tables import events
from euchre.tables.fold import fold

_DEALS = TypeAdapter(list[GradedDeal], config=ConfigDict(allow_inf_nan=False))


def grade_table(log: Sequence[dict[str, Any]], seat: int) -> str:
    """Only the deals that the person in the seat played themselves."""
    state = fold(map(events.decode, log))
    assert state.game is not None
    return _grade(records.from_game(state.game).games[0], seat, state.own_deals(seat))


def grade_upload(content: bytes, place: int, seat: int) -> str:
    game = records.read(content).games[place]
    return _grade(game, seat, [at for at, deal in enumerate(game.deals) if deal.positions])


def write_deals(deals: Iterable[GradedDeal]) -> str:
    return _DEALS.dump_json(list(deals), exclude_defaults=True).decode()


def read_deals(stored: str) -> list[GradedDeal] | None:
    """None if they are damaged."""
    with suppress(ValidationError):
        return _DEALS.validate_json(stored)
    return None


def _grade(game: records.RecordedGame, seat: int, indexes: Sequence[int]) -> str:
    review = coach.Review(tuple(coach.review_deal(game, index, seat) for index in indexes))
    return write_deals(graded_deals(review, seat))
