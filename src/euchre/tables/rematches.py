"""From one table to the next, with the same people and options."""

from euchre.language import N_
from euchre.tables import commands, events, fairness
from euchre.tables.errors import RefusedError
from euchre.tables.events import Event
from euchre.tables.identity import Player, digest
from euchre.tables.people import Person
from euchre.tables.purposes import ClubNight, Open
from euchre.tables.state import TableState

_LINES_CARRIED = 10


def table_after(table_id: str) -> str:
    """The id follows from the last, so all who ask, through any process, get one table."""
    return digest(f"rematch of {table_id}")[: len(table_id)]


def may_ask(state: TableState, player: Player) -> bool:
    """A room has one table at a time, so its host can also end a game that nobody will finish."""
    # Strangers seldom all stay, and a seat kept for one who has gone would shut out the next.
    if isinstance(state.options.purpose, ClubNight | Open):
        return False
    if state.is_host(player) and state.options.purpose.waits_for_host:
        return state.started
    return state.status == "over" and state.seat_of(player) is not None


def ask(state: TableState, player: Player) -> list[Event]:
    """The first events of the next table."""
    if not may_ask(state, player):
        commands.own_seat(state, player)
        raise RefusedError("early", N_("A rematch must wait until this game is over."))
    return opening(state)


def opening(state: TableState) -> list[Event]:
    """Somebody alone is dealt in at once. Company meets in the lobby, so nobody is left behind."""
    options = state.options.for_rematch(state.pace)
    # All in a room have names, but for those who have deleted their data.
    nameless = (
        () if options.purpose.waits_for_host else {it.player for it in state.sitters.values()}
    )
    people = [each for each in state.people if each.name or each.removed or each.player in nameless]
    staying = {each.player for each in people if not each.removed}
    first = [events.Created(options, fairness.new_secret())]
    seats = [
        events.Sat(seat, each.player, each.name)
        for seat, each in state.sitters.items()
        if each.player in staying
    ]
    if len(people) == len(seats) == 1 and not options.purpose.waits_for_host:
        return [*first, *seats, events.Started()]
    host = state.people.host
    return [
        *first,
        *(
            event
            for each in people
            for event in introduce(
                each.player, each.name, each.muted, each.removed, _streak(state, each)
            )
        ),
        *([events.Hosted(host)] if host is not None and host in staying else []),
        *seats,
        *(events.Agreed(each, True) for each in sorted(state.agreed & staying)),
        *(
            events.Said(line.player, line.text)
            for line in state.chat[-_LINES_CARRIED:]
            if line.player in staying
        ),
    ]


def introduce(player: str, name: str, muted: bool, removed: bool, streak: int = 0) -> list[Event]:
    """Somebody known from an earlier table."""
    return [
        events.Joined(player, name, streak),
        *([events.Muted(player, True)] if muted else []),
        *([events.Removed(player, True)] if removed else []),
    ]


def announce(state: TableState, table_id: str) -> list[Event]:
    return [] if state.rematch else [events.Rematched(table_id)]


def _sits(state: TableState, person: Person) -> bool:
    return any(sitter.player == person.player for sitter in state.sitters.values())


def _streak(state: TableState, person: Person) -> int:
    return max(person.streak, 0) + 1 if _sits(state, person) else min(person.streak, 0) - 1
