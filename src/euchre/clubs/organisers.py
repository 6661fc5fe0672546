"""Who may change a night, a season or a league. A secret link makes one more organiser."""

import hmac
import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import Any, Protocol, TypeVar, cast

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, digest

ROLE = "organiser"
MOST = 20

Event = TypeVar("Event")


@dataclass(frozen=True)
class Keyed:
    """From now on these players organise, and `key` is in the link that adds another."""

    key: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class Appointed:
    player: str


@dataclass(frozen=True)
class Forgot:
    """A player deleted their data. The earlier events then have this digest in place of the id."""

    player: str

    def is_of(self, player: str) -> bool:
        """A state in memory still has the id itself."""
        return self.player in (player, digest(player))


@dataclass(frozen=True)
class Organisers:
    players: frozenset[str] = frozenset()
    key: str = ""

    def after(self, event: Keyed | Appointed | Forgot) -> "Organisers":
        match event:
            case Keyed(key, players):
                return Organisers(frozenset(players), key)
            case Appointed(player):
                return replace(self, players=self.players | {player})
            case Forgot():
                return replace(self, players=frozenset(filterfalse(event.is_of, self.players)))

    @property
    def roles(self) -> dict[str, str]:
        return dict.fromkeys(self.players, ROLE)

    def include(self, player: Player) -> bool:
        return not self.players.isdisjoint(player.ids)

    def check(self, player: Player) -> None:
        if not self.include(player):
            raise RefusedError("forbidden", N_("Only an organiser can do that."))

    def check_key(self, key: str) -> None:
        check_code(self.key, key)


class _Titled(Protocol):
    @property
    def title(self) -> str: ...


class Organised(Protocol):
    """A club whose log names no player but its organisers: a season or a league."""

    @property
    def plan(self) -> _Titled: ...

    @property
    def organisers(self) -> Organisers: ...


def summary(club: Organised) -> dict[str, str]:
    return {"title": club.plan.title}


def export(club: Organised, player: str) -> dict[str, str]:
    return {**summary(club), "role": ROLE}


def forget(club: Organised, player: str) -> list[Forgot]:
    return [Forgot(digest(player))] if player in club.organisers.players else []


def scrub(event: Event, club: object, player: str) -> Event:
    """The event, with the player's digest wherever it names them as an organiser."""
    scrubbed: Any = event
    if isinstance(event, Keyed):
        players = (digest(each) if each == player else each for each in event.players)
        scrubbed = replace(event, players=tuple(players))
    elif isinstance(event, Appointed) and event.player == player:
        scrubbed = Appointed(digest(player))
    return cast(Event, scrubbed)


def first(players: Collection[str]) -> Keyed:
    return Keyed(new_secret(), tuple(sorted(players)))


def appoint(organisers: Organisers, player: Player, key: str) -> list[Appointed]:
    organisers.check_key(key)
    if organisers.include(player):
        return []
    if len(organisers.players) >= MOST:
        raise RefusedError("limit", N_("There can be at most {limit} organisers."), limit=MOST)
    return [Appointed(player.id)]


def replace_link(organisers: Organisers, player: Player) -> list[Keyed]:
    """The old link stops working, and whoever came by it organises no more."""
    organisers.check(player)
    return [first([player.id])]


def new_secret() -> str:
    return secrets.token_hex(16)


def derived(secret: str, purpose: str, length: int = 16) -> str:
    """Hex digits that give away neither the secret nor what it gives for another purpose."""
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()[:length]


def check_code(right: str, given: str) -> None:
    if not hmac.compare_digest(right.encode(), given.encode(errors="replace")):
        raise RefusedError(
            "forbidden", N_("This link is cut short or has been replaced. Ask the organiser.")
        )
