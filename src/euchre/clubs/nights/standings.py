"""A night's standings, from its scores and the organiser's rulings."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from euchre.clubs.nights import knockout
from euchre.clubs.nights.settings import Measure, Ruling
from euchre.clubs.nights.state import Entrant, Night
from euchre.clubs.places import placed
from euchre.clubs.rotations import Round
from euchre.clubs.scorebook import Place


class Tally(NamedTuple):
    """What one round gave. `is_ruled` marks a round that was not played."""

    points: Fraction | int
    is_ruled: bool = False


@dataclass
class Placing:
    entrant: Entrant
    #: By round. One that has no score yet is missing. A duplicate's points are match points.
    rounds: dict[int, Tally] = field(default_factory=dict)
    played: int = 0
    wins: int = 0
    against: int = 0
    loners: int = 0
    points: Fraction | int = 0
    place: int = 0

    def measure(self, name: Measure) -> Fraction | float:
        """More is better. Points against count by the round, or sitting out would be a gain."""
        if name == "against":
            return -self.against / self.played if self.played else -math.inf
        return self.points if name == "points" else self.wins if name == "wins" else self.loners


@lru_cache(maxsize=32)
def standings(night: Night) -> tuple[Placing, ...]:
    """The best first. Somebody who left without playing is not in it."""
    rows = {entrant[0]: Placing(entrant) for entrant in night.entrants}
    counted = [number for number in range(1, night.started + 1) if number != night.final_round]
    scored = [number for number in counted if _add_round(night, number, rows)]
    here = set(night.entrants_here)
    listed = [row for row in rows.values() if row.played or row.entrant in here]
    for row in listed:
        _add_rulings(night, row, scored)
    reach = _reach(night)

    def merit(row: Placing) -> tuple[Fraction | float, ...]:
        return reach.get(row.entrant[0], 0), *map(row.measure, night.settings.order)

    return tuple(replace(row, place=place) for place, row in placed(listed, merit))


def match_points(results: Sequence[int]) -> list[Fraction]:
    """For each result, 1 for every other that it beats and a half for every other it equals."""
    return [
        Fraction(sum(2 * (ours > theirs) + (ours == theirs) for theirs in results) - 1, 2)
        for ours in results
    ]


def deal_match_points(night: Night, round_number: int) -> dict[Place, list[Fraction]]:
    """North and South's, for each deal. There are none until every table has played the round."""
    places = night.places(round_number)
    scores = [score for place in places if (score := night.book[place].score)]
    if not scores or len(scores) < len(places):
        return {}
    deals = zip(*(score.parts for score in scores), strict=True)
    by_deal = [match_points([ours - theirs for ours, theirs in results]) for results in deals]
    return {place: [each[at] for each in by_deal] for at, place in enumerate(places)}


def _add_round(night: Night, number: int, rows: dict[int, Placing]) -> bool:
    """Say whether any of the round's tables counted."""
    is_duplicate, counted = night.settings.is_duplicate, False
    by_deal = deal_match_points(night, number) if is_duplicate else {}
    for place in night.places(number):
        score = night.book[place].score
        if score is None or (is_duplicate and not by_deal):
            continue
        counted = True
        points: Sequence[Fraction | int] = score.points
        if is_duplicate:
            ours = sum(by_deal[place], Fraction(0))
            points = [ours, (len(by_deal) - 1) * len(score.parts) - ours]
        for seat, person in enumerate(night.table(place)):
            row, side = rows[night.entrant_of(person)[0]], seat % 2
            row.loners += score.loners[seat]
            if person == row.entrant[0]:
                row.rounds[number] = Tally(points[side])
                row.points += points[side]
                row.played += 1
                row.wins += points[side] > points[1 - side]
                row.against += score.points[1 - side]
    return counted


def _add_rulings(night: Night, row: Placing, rounds: Sequence[int]) -> None:
    settings, person = night.settings, row.entrant[0]
    if settings.format == "knockout" or len(row.rounds) == len(rounds):
        return
    worth: dict[Ruling, Fraction] = {
        "average": Fraction(row.points, row.played) if row.played else Fraction(0),
        "fixed": Fraction(settings.fixed_points),
        "zero": Fraction(0),
    }
    for number in rounds:
        seating = night.chart[number - 1]
        if number not in row.rounds and person not in _seated(seating):
            points = worth[settings.sitting_out if person in seating.out else settings.absent]
            row.rounds[number] = Tally(points, is_ruled=True)
            row.points += points


@lru_cache(maxsize=128)
def _seated(seating: Round) -> frozenset[int]:
    return frozenset(seating.seated)


def _reach(night: Night) -> dict[int, int]:
    """How far each pair came in a knockout or a final, which outranks everything else."""
    if night.settings.format == "knockout":
        line_ups = enumerate(knockout.line_ups(night))
        return {pair: stage for stage, line_up in line_ups for pair in line_up}
    if night.final_round is None or night.final_round > night.started:
        return {}
    place = Place(night.final_round, 1)
    score = night.book[place].score
    winner = score and score.winner
    return {person: 1 + (seat % 2 == winner) for seat, person in enumerate(night.table(place))}
