"""Ratings: how a finished game moves them, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from euchre.rules import FORMS

PROVISIONAL_GAMES = 10

_MODEL = PlackettLuce()
_FIRST_POINTS = 1500
_POINTS_PER_MU = 40


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        return round(_FIRST_POINTS + _POINTS_PER_MU * (self.mu - _MODEL.mu))

    def __str__(self) -> str:
        return f"{self.points}?" if self.games < PROVISIONAL_GAMES else str(self.points)


# A bot counts as an average player about whom there is nothing left to learn.
_BOT = Rating(sigma=1.0)


class Finisher(NamedTuple):
    seat: int
    player: str
    #: The team's place: 1 for the winners, and for all in a draw.
    place: int
    #: False for a winner who left most of the game to a bot, and gains nothing by it.
    counts: bool = True


class RatedGame(NamedTuple):
    form: str
    #: The people. Any other seat is a bot's.
    finishers: Sequence[Finisher]


def after(result: RatedGame, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """Each finisher's new rating. Both are by seat."""
    seats = FORMS[result.form].seats
    places = {seats[each.seat].team: each.place for each in result.finishers}
    teams = [[before.get(seat, _BOT) for seat in team.seats] for team in places]
    rated = _MODEL.rate(
        [[_MODEL.rating(each.mu, each.sigma) for each in team] for team in teams],
        ranks=[float(place) for place in places.values()],
    )
    new = {
        int(seat): rating
        for team, ratings in zip(places, rated, strict=True)
        for seat, rating in zip(team.seats, ratings, strict=True)
    }
    return {
        seat: Rating(new[seat].mu, new[seat].sigma, before[seat].games + 1)
        if counts
        else before[seat]
        for seat, _, _, counts in result.finishers
    }
