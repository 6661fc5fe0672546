"""A night as a kind of log: its listing, and a player's data in it."""

from dataclasses import replace
from datetime import UTC, datetime

from euchre.clubs import organisers
from euchre.clubs.core import Kind, Listing
from euchre.clubs.nights import events
from euchre.clubs.nights.events import Event
from euchre.clubs.nights.standings import standings
from euchre.clubs.nights.state import Night, after
from euchre.clubs.organisers import Forgot
from euchre.tables.identity import digest
from euchre.tables.storage.append_only import Json

PLAYER = "player"


def _listing(night: Night) -> Listing:
    summary = {
        "title": night.settings.title,
        "opened": night.opened,
        "is_finished": night.is_finished,
        "results": _results(night) if night.is_finished else [],
    }
    is_running = night.started and (not night.is_finished or night.unsettled(night.started))
    due = night.opened if night.settings.online and is_running and _needs_server(night) else None
    return Listing(summary, _members(night), night.season, due)


def _needs_server(night: Night) -> bool:
    """Where the organiser starts each round, the server has nothing to do between them."""
    online = night.settings.online
    return bool(night.unsettled(night.started) or (online and online.break_seconds))


def _members(night: Night) -> dict[str, str]:
    players = {each.player: PLAYER for each in night.people.values() if each.player}
    return players | night.organisers.roles


def _results(night: Night) -> list[Json]:
    """All that a season needs, so that its table reads no night's log."""
    rows = standings(night)
    return [
        {
            "name": name,
            "place": row.place,
            "field": len(rows),
            "points": float(row.points),
            "loners": row.loners,
        }
        for row in rows
        for number in row.entrant
        if row.played and (name := night.people[number].name)
    ]


def _export(night: Night, player: str) -> Json:
    names = [each.name for each in night.people.values() if each.player == player]
    return {
        "title": night.settings.title,
        "opened": datetime.fromtimestamp(night.opened, UTC).isoformat(timespec="seconds"),
        "role": _members(night).get(player),
        "names": names,
        "results": [row for row in _results(night) if row["name"] in names],
    }


def _forget(night: Night, player: str) -> list[Event]:
    return [Forgot(digest(player))] if player in _members(night) else []


def _scrub(event: Event, night: Night, player: str) -> Event:
    match event:
        case events.Entered() if event.player == player:
            return replace(event, name="", player=digest(player))
        case events.Renamed() if night.people[event.number].player == player:
            return replace(event, name="")
    return organisers.scrub(event, night, player)


NIGHT: Kind[Night, Event] = Kind("night", Event, after, _listing, _export, _forget, _scrub)
