"""A season: one table over many nights, in which each player's best so many count."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from euchre.clubs import organisers
from euchre.clubs.core import Kind, Listed, Listing
from euchre.clubs.organisers import Appointed, Forgot, Keyed, Organisers
from euchre.clubs.places import placed
from euchre.tables.identity import Player, name_key

MOST_NIGHTS = 1000


@dataclass(frozen=True)
class Planned:
    title: str
    #: How many of a player's nights count. With 0, all do.
    best: int = 0
    #: A night is worth its points; or 1 for coming, and 1 for each place above the last.
    counts: Literal["points", "places"] = "points"


Event = Planned | Keyed | Appointed | Forgot


@dataclass(frozen=True)
class Season:
    plan: Planned
    organisers: Organisers = field(default_factory=Organisers)


class SeasonNight(NamedTuple):
    id: str
    title: str
    opened: float
    is_finished: bool


@dataclass
class Placing:
    name: str
    #: What each night was worth, by its id.
    nights: dict[str, float] = field(default_factory=dict)
    wins: int = 0
    total: float = 0
    place: int = 0


def open_season(plan: Planned, player: Player) -> list[Event]:
    return [plan, organisers.first([player.id])]


def change(season: Season, player: Player, plan: Planned) -> list[Event]:
    season.organisers.check(player)
    return [] if plan == season.plan else [plan]


def table(plan: Planned, listed: Iterable[Listed]) -> tuple[list[SeasonNight], list[Placing]]:
    """The nights in order, and the standings of those that are over. A name is a player."""
    nights: list[SeasonNight] = []
    rows: dict[str, Placing] = {}
    for night, results in sorted(_readable(plan, listed), key=lambda each: each[0].opened):
        nights.append(night)
        for name, worth, place in results:
            row = rows.setdefault(name_key(name), Placing(name))
            row.name, row.nights[night.id] = name, worth
            row.wins += place == 1
    for row in rows.values():
        # Rounded, so that thirds which add up to the same are a tie.
        row.total = round(sum(sorted(row.nights.values(), reverse=True)[: plan.best or None]), 6)
    ranked = placed(rows.values(), lambda row: (row.total, row.wins))
    return nights, [replace(row, place=place) for place, row in ranked]


def _readable(
    plan: Planned, listed: Iterable[Listed]
) -> Iterable[tuple[SeasonNight, list[tuple[str, float, int]]]]:
    """A night whose listing is damaged spoils only itself."""
    for each in listed:
        try:
            summary = each.summary
            night = SeasonNight(
                each.id, summary["title"], float(summary["opened"]), summary["is_finished"]
            )
            results = [
                (
                    str(row["name"]),
                    float(
                        row["points"]
                        if plan.counts == "points"
                        else row["field"] + 1 - row["place"]
                    ),
                    row["place"],
                )
                for row in summary["results"]
            ]
        except (KeyError, TypeError, ValueError):
            continue
        yield night, results


def _after(season: Season | None, event: Event) -> Season:
    if isinstance(event, Planned):
        return replace(season, plan=event) if season else Season(event)
    if season is None:
        raise ValueError("a season's log starts with Planned")
    return replace(season, organisers=season.organisers.after(event))


SEASON: Kind[Season, Event] = Kind(
    "season",
    Event,
    _after,
    lambda season: Listing(organisers.summary(season), season.organisers.roles),
    organisers.export,
    organisers.forget,
    organisers.scrub,
)
