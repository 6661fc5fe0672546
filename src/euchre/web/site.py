"""What the routes share, and how they get at it."""

from collections import Counter
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from euchre.clubs.core import Clubs
from euchre.clubs.online.director import Director
from euchre.tables import commands
from euchre.tables.identity import Player
from euchre.tables.live.hub import Hub
from euchre.tables.matchmaking import Matchmaker
from euchre.tables.state import TableState
from euchre.tables.storage import players
from euchre.tables.timing import Timing
from euchre.web.jobs.queues import JobQueues
from euchre.web.security.browsers import label_of
from euchre.web.security.limits import Allowances, Limits
from euchre.web.security.origins import Origins
from euchre.web.security.password import Password


@dataclass(frozen=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    #: None takes the usual port, or the next free one.
    port: int | None = None
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    timing: Timing = field(default_factory=Timing)
    #: For tests: every table gets the deals and bots of this seed, and claims no fairness.
    seed: int | None = None
    password: str | None = field(default=None, repr=False)
    #: Also listen on a port of loopback that is only for a tunnel's visitors.
    has_tunnel: bool = False
    open_tables: bool = False
    #: False leaves a finished game ungraded until its player looks at their progress.
    grades_unasked: bool = True


class Site:
    def __init__(self, settings: Settings, hub: Hub, origins: Origins) -> None:
        self.settings = settings
        self.hub = hub
        self.database = hub.database
        self.clubs = Clubs(hub.database, settings.timing)
        self.director = Director(self.clubs, hub, settings.timing)
        self.matchmaker = Matchmaker(hub, settings.timing)
        self.origins = origins
        self.password = Password(settings.password) if settings.password else None
        self.limits = settings.limits
        self.new_tables = Allowances(self.limits.new_tables)
        self.wrong_codes = Allowances(self.limits.wrong_codes)
        self.connections = Allowances(self.limits.connections)
        self.hints = Allowances(self.limits.hints)
        self.analyses = Allowances(self.limits.analyses)
        self.taps = Allowances(self.limits.messages)
        self.uploads = Allowances(self.limits.uploads)
        self.queues = JobQueues()
        self.open_sockets: Counter[str] = Counter()


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def player_of(connection: HTTPConnection) -> Player:
    """Who is asking. `Guard` has given every connection a device."""
    label = label_of(connection.headers.get("user-agent", ""))
    return await players.player_of(site_of(connection).database, connection.state.device, label)


async def state_of(connection: HTTPConnection, table_id: str) -> TableState:
    """A table's state, secrets and all, if whoever is asking may know that it exists."""
    state = await site_of(connection).hub.state(table_id)
    commands.check_admitted(state, await player_of(connection))
    return state
