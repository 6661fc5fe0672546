"""A room's events, and the state that follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from euchre.clubs.core import Kind, Listing
from euchre.rules import Rules
from euchre.tables.identity import Player, digest
from euchre.tables.stored import StoredRules


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Member:
    """Somebody as they stand from now on."""

    player: str
    name: str
    muted: bool = False
    removed: bool = False
    #: The players whose place the host has given them, and whose games count as theirs.
    formerly: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hosted:
    player: str


@dataclass(frozen=True)
class Ruled:
    rules: StoredRules
    level: str


@dataclass(frozen=True)
class Opened:
    table_id: str


@dataclass(frozen=True)
class Locked:
    """The link lets no new people in, or does so again."""

    is_on: bool


@dataclass(frozen=True)
class Forgotten:
    """A member has deleted their data, so not even their id is written down."""

    digest_of_id: str


Event = Named | Member | Hosted | Ruled | Opened | Locked | Forgotten


@dataclass(frozen=True)
class Room:
    name: str = ""
    #: By player, in the order in which they came.
    members: Mapping[str, Member] = field(default_factory=dict)
    host: str = ""
    rules: Rules = field(default_factory=Rules)
    level: str = ""
    #: The last is the table of the moment.
    tables: tuple[str, ...] = ()
    is_locked: bool = False

    def find(self, player: Player) -> Member | None:
        """Of two who have since been joined, one that was removed decides."""
        found = [each for each in self.members.values() if each.player in player.ids]
        return min(found, key=lambda each: not each.removed, default=None)

    @property
    def active_members(self) -> list[Member]:
        return [each for each in self.members.values() if not each.removed]


def _after(room: Room | None, event: Event) -> Room:
    room = room or Room()
    match event:
        case Named(name):
            return replace(room, name=name)
        case Member(player) if player:
            kept = {key: each for key, each in room.members.items() if key not in event.formerly}
            return replace(room, members={**kept, player: event})
        case Hosted(player):
            return replace(room, host=player)
        case Ruled(rules, level):
            return replace(room, rules=rules, level=level)
        case Opened(table_id):
            return replace(room, tables=(*room.tables, table_id))
        case Locked(is_on):
            return replace(room, is_locked=is_on)
        case Forgotten(hidden):
            player = next((it for it in _listing(room).members if digest(it) == hidden), "")
            others = (each for each in room.members.values() if each.player != player)
            members = {each.player: _without(each, player) for each in others}
            return replace(room, members=members, host="" if room.host == player else room.host)
    return room


def _listing(room: Room) -> Listing:
    members = room.members.values()
    roles = {former: "former" for each in members for former in each.formerly}
    roles |= {each.player: "removed" if each.removed else "member" for each in members}
    return Listing({"name": room.name}, roles)


def _export(room: Room, player: str) -> dict[str, object]:
    own = room.members.get(player)
    return {"room": room.name, "name": own and own.name, "is_host": room.host == player}


def _forget(room: Room, player: str) -> list[Event]:
    return [Forgotten(digest(player))] if player in _listing(room).members else []


def _scrub(event: Event, room: Room, player: str) -> Event:
    own = room.members.get(player)
    # With this member's events gone, whom they succeeded would be a member again.
    gone = {player, *(set(own.formerly) - room.members.keys() if own else ())}
    match event:
        case Member():
            return Member("", "") if event.player in gone else _without(event, player)
        case Hosted() if event.player in gone:
            return Hosted("")
        case Named() if set(room.members) == {player}:
            return Named("")
    return event


def _without(member: Member, player: str) -> Member:
    return replace(member, formerly=tuple(each for each in member.formerly if each != player))


ROOM: Kind[Room, Event] = Kind("room", Event, _after, _listing, _export, _forget, _scrub)
