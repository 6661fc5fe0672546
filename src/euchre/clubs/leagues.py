"""A league of teams that meet home and away. A match is a number of legs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Literal

from euchre.clubs import organisers, scorebook
from euchre.clubs.core import Kind, Listing
from euchre.clubs.name_lists import tidy
from euchre.clubs.organisers import Appointed, Forgot, Keyed, Organisers
from euchre.clubs.places import placed
from euchre.clubs.rotations.pairings import Meeting, round_robin
from euchre.clubs.scorebook import Corrected, Place, Reported, Score, Scorebook, Undone
from euchre.language import N_, Message
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, name_key

MOST_TEAMS = 30
MOST_LEGS = 27


@dataclass(frozen=True)
class Planned:
    title: str
    legs: int = 9
    #: The table counts 2 for a match won and 1 for a draw; or 1 for each leg won.
    counts: Literal["matches", "legs"] = "matches"
    first_day: date | None = None
    days_apart: int = 7


@dataclass(frozen=True)
class Founded:
    """Teams count from 1. The captains' links follow from `secret`."""

    plan: Planned
    secret: str
    teams: tuple[str, ...]
    weeks: tuple[tuple[Meeting, ...], ...]


@dataclass(frozen=True)
class Renamed:
    team: int
    name: str


@dataclass(frozen=True)
class Moved:
    """A match is played on another day than the rest of its week."""

    place: Place
    day: date | None


Event = (
    Founded | Planned | Renamed | Moved | Keyed | Appointed | Forgot | Reported | Corrected | Undone
)


@dataclass(frozen=True)
class League:
    plan: Planned
    secret: str
    teams: Mapping[int, str]
    #: The home team, and the visitors. A place is a week, and a match in it.
    fixtures: Mapping[Place, Meeting]
    moved: Mapping[Place, date | None] = field(default_factory=dict)
    organisers: Organisers = field(default_factory=Organisers)
    book: Scorebook = field(default_factory=Scorebook)

    def day_of(self, place: Place) -> date | None:
        first, apart = self.plan.first_day, timedelta(self.plan.days_apart)
        return self.moved.get(place) or (first and first + apart * (place.round - 1))

    def code_of(self, team: int) -> str:
        return organisers.derived(self.secret, f"team {team}")

    def meeting(self, place: Place) -> Meeting:
        if place not in self.fixtures:
            raise RefusedError("missing", N_("The league has no such match."))
        return self.fixtures[place]


@dataclass
class Placing:
    team: int
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    legs_for: int = 0
    legs_against: int = 0
    points: int = 0
    place: int = 0


def found(plan: Planned, player: Player, teams: Sequence[str]) -> list[Event]:
    if not 2 <= len(teams) <= MOST_TEAMS:
        raise RefusedError(
            "names",
            N_("A league takes from 2 to {most} teams. The list has {count}."),
            most=MOST_TEAMS,
            count=len(teams),
        )
    first_half = [tuple(week) for week in round_robin(range(1, len(teams) + 1))]
    second_half = [tuple((away, home) for home, away in week) for week in first_half]
    founded = Founded(plan, organisers.new_secret(), tuple(teams), (*first_half, *second_half))
    return [founded, organisers.first([player.id])]


def change(league: League, player: Player, plan: Planned, names: Mapping[int, str]) -> list[Event]:
    league.organisers.check(player)
    teams = {team: tidy(names.get(team, "")) or name for team, name in league.teams.items()}
    if len(set(map(name_key, teams.values()))) < len(teams):
        raise RefusedError("name", N_("Two teams cannot have the same name."))
    renamed = [Renamed(team, name) for team, name in teams.items() if name != league.teams[team]]
    return [*([] if plan == league.plan else [plan]), *renamed]


def move(league: League, player: Player, place: Place, day: date | None) -> list[Event]:
    league.organisers.check(player)
    league.meeting(place)
    return [] if day == league.day_of(place) else [Moved(place, day)]


def check_captain(league: League, team: int, code: str, place: Place | None = None) -> None:
    """A captain's link is good for that team's matches alone."""
    organisers.check_code(league.code_of(team), code)
    if place is not None and team not in league.meeting(place):
        raise RefusedError("forbidden", N_("Your team does not play in that match."))


def report(
    league: League, team: int, code: str, place: Place, score: Score, now: float
) -> list[Event]:
    check_captain(league, team, code, place)
    return [*scorebook.report(league.book, place, score, str(team), now)]


def correct(
    league: League, player: Player, place: Place, score: Score | None, seen: int, now: float
) -> list[Event]:
    league.organisers.check(player)
    league.meeting(place)
    return [*scorebook.correct(league.book, place, score, seen, now)]


def undo(league: League, player: Player, place: Place, seen: int, now: float) -> list[Event]:
    league.organisers.check(player)
    return [*scorebook.undo(league.book, place, seen, now)]


def score_of_legs(legs: Sequence[tuple[int, int]]) -> Score:
    if any(home == away for home, away in legs):
        raise RefusedError("score", N_("A leg cannot be drawn."))
    home_wins = sum(home > away for home, away in legs)
    return Score((home_wins, len(legs) - home_wins), parts=tuple(legs))


def doubt_about(score: Score, plan: Planned) -> Message | None:
    if sum(score.points) == plan.legs:
        return None
    return Message(
        N_("A match has {legs} legs, but these add up to {count}."),
        legs=plan.legs,
        count=sum(score.points),
    )


def table(league: League) -> list[Placing]:
    """By points, then by the difference in legs, then by matches won."""
    rows = {team: Placing(team) for team in league.teams}
    for place, meeting in league.fixtures.items():
        if score := league.book[place].score:
            for side, team in enumerate(meeting):
                row, ours, theirs = rows[team], score.points[side], score.points[1 - side]
                row.played += 1
                row.won += ours > theirs
                row.drawn += ours == theirs
                row.lost += ours < theirs
                row.legs_for += ours
                row.legs_against += theirs
                by_legs = league.plan.counts == "legs"
                row.points = row.legs_for if by_legs else 2 * row.won + row.drawn
    ranked = placed(rows.values(), lambda r: (r.points, r.legs_for - r.legs_against, r.won))
    return [replace(row, place=place) for place, row in ranked]


def _after(league: League | None, event: Event) -> League:
    if isinstance(event, Founded):
        fixtures = {
            Place(week, match): meeting
            for week, meetings in enumerate(event.weeks, 1)
            for match, meeting in enumerate(meetings, 1)
        }
        return League(event.plan, event.secret, dict(enumerate(event.teams, 1)), fixtures)
    if league is None:
        raise ValueError("a league's log starts with Founded")
    match event:
        case Planned():
            return replace(league, plan=event)
        case Renamed(team, name):
            return replace(league, teams={**league.teams, team: name})
        case Moved(place, day):
            return replace(league, moved={**league.moved, place: day})
        case Keyed() | Appointed() | Forgot():
            return replace(league, organisers=league.organisers.after(event))
        case _:
            return replace(league, book=league.book.after(event))


LEAGUE: Kind[League, Event] = Kind(
    "league",
    Event,
    _after,
    lambda league: Listing(organisers.summary(league), league.organisers.roles),
    organisers.export,
    organisers.forget,
    organisers.scrub,
)
