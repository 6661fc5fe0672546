"""The prizes at the end of a night. Equals share one, and bots get none."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from euchre.clubs.nights.standings import Placing, standings
from euchre.clubs.nights.state import Entrant, Night
from euchre.clubs.places import placed
from euchre.language import N_

_PLACES = (N_("First prize"), N_("Second prize"), N_("Third prize"))


class Prize(NamedTuple):
    title: str
    winners: list[Entrant]


def prizes(night: Night) -> list[Prize]:
    rows = [
        row
        for row in standings(night)
        if row.played and not all(night.people[number].is_bot for number in row.entrant)
    ]
    places = list(placed(rows, lambda row: -row.place))
    awarded = [
        Prize(title, [row.entrant for place, row in places if place == rank])
        for rank, title in enumerate(_PLACES, 1)
    ]
    awarded.append(_best(N_("Most loners"), [r for r in rows if r.loners], lambda r: r.loners))
    if night.settings.format != "knockout":
        # Coming late or going early must not win it.
        stayed = [row for row in rows if _was_there_throughout(night, row)]
        lowest = _best(N_("Lowest score"), stayed, lambda row: -row.points)
        if not any(winner in prize.winners for winner in lowest.winners for prize in awarded[:3]):
            awarded.append(lowest)
    return [prize for prize in awarded if prize.winners]


def _best(title: str, rows: Sequence[Placing], merit: Callable[[Placing], Fraction | int]) -> Prize:
    return Prize(title, [row.entrant for place, row in placed(rows, merit) if place == 1])


def _was_there_throughout(night: Night, row: Placing) -> bool:
    ruled = (number for number, tally in row.rounds.items() if tally.is_ruled)
    return all(row.entrant[0] in night.chart[number - 1].out for number in ruled)
