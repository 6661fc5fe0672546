"""What a table's host may do. While the host is away, the seated people arrange the table.

`present` has the numbers of the people who are connected.
"""

from collections.abc import Collection, Mapping
from typing import Literal

from euchre.language import N_
from euchre.rules import Rules
from euchre.tables import commands, events
from euchre.tables.errors import RefusedError
from euchre.tables.events import Event
from euchre.tables.identity import Player
from euchre.tables.people import Person
from euchre.tables.state import TableState

Power = Literal["recognise", "free", "mute", "unmute", "remove", "readmit", "make_host"]
Present = Collection[int]


def may_arrange(state: TableState, player: Player, present: Present) -> bool:
    """One who sat down in a game under way may be a stranger who found its link, and may not."""
    if not state.options.is_hosted or state.rematch:
        return False
    if state.is_host(player):
        return True
    host, own = state.people.persons.get(state.people.host or ""), state.people.find(player)
    if own is None or own.came_late or state.seat_of(player) is None:
        return False
    return host is None or host.number not in present


def may_start(state: TableState, player: Player, present: Present) -> bool:
    if state.started or not state.sitters:
        return False
    if not state.options.purpose.waits_for_host and state.seat_of(player) is not None:
        return True
    return may_arrange(state, player, present)


def start(state: TableState, player: Player, present: Present) -> list[Event]:
    if may_start(state, player, present):
        return [events.Started()]
    if not (state.started and state.is_host(player)):
        commands.own_seat(state, player)
    if state.started:
        return []
    raise RefusedError("host", N_("The host starts the game."))


def over(state: TableState, player: Player, person: Person, present: Present) -> list[Power]:
    """What the player may do about another person."""
    if person.player in player.ids or not may_arrange(state, player, present):
        return []
    is_host, claimed = state.is_host(player), state.people.numbered(person.claims)
    if person.removed:
        return ["readmit"] if is_host else []
    is_seated = any(sitter.player == person.player for sitter in state.sitters.values())
    is_plausible = claimed and not claimed.removed and claimed.player != state.people.host
    allowed: dict[Power, object] = {
        "recognise": is_plausible,
        "free": is_seated and state.status != "over" and (is_host or person.number not in present),
        "unmute" if person.muted else "mute": is_host and person.claims is None,
        "make_host": is_host and person.name,
        "remove": is_host,
    }
    return [power for power, is_allowed in allowed.items() if is_allowed]


def use(
    state: TableState, player: Player, power: Power, number: int, present: Present
) -> list[Event]:
    _check_may_arrange(state, player, present)
    person = state.people.numbered(number)
    if person is None or power not in over(state, player, person, present):
        if state.is_host(player):
            raise commands.stale()
        raise _only_the_host()
    commands.check_room(state, player)
    stands = [
        events.Stood(at) for at, each in state.sitters.items() if each.player == person.player
    ]
    match power:
        case "recognise":
            return [events.Recognised(person.player)]
        case "free":
            return [*stands]
        case "mute" | "unmute":
            return [events.Muted(person.player, power == "mute")]
        case "remove":
            # A finished game keeps its players.
            return [
                *(() if state.status == "over" else stands),
                events.Removed(person.player, True),
            ]
        case "readmit":
            commands.check_room_for_another(state)
            return [events.Removed(person.player, False)]
        case "make_host":
            return [events.Hosted(person.player)]


def swap_partners(state: TableState, player: Player, step: int, present: Present) -> list[Event]:
    """All but the one who asks move a seat on, which with four goes through every partnership."""
    _check_lobby(state, player, present, step)
    own = state.seat_of(player)
    fixed = min(state.sitters, default=0) if own is None else own
    moving = [seat for seat in range(len(state.options.rules.seats)) if seat != fixed]
    onward = {fixed: fixed, **dict(zip(moving, [*moving[1:], moving[0]], strict=True))}
    return _reseat(state, {onward[seat]: each.player for seat, each in state.sitters.items()})


def waiting(state: TableState, present: Present) -> list[Person]:
    """The watchers who could take a seat, those who have sat out longest first."""
    seated = {sitter.player for sitter in state.sitters.values()}
    watchers = [
        each
        for each in state.people
        if each.number in present and each.name and not each.removed and each.player not in seated
    ]
    return sorted(watchers, key=lambda each: each.streak)


def rotate(state: TableState, player: Player, step: int, present: Present) -> list[Event]:
    """Watchers take the free seats, then those of the absent, then of who has played longest."""
    _check_lobby(state, player, present, step)
    seated = {seat: state.people.persons[each.player] for seat, each in state.sitters.items()}
    free = [seat for seat in range(len(state.options.rules.seats)) if seat not in seated]
    taken = sorted(
        seated,
        key=lambda at: (seated[at].number in present, -seated[at].streak, -seated[at].number),
    )
    arrivals = dict(zip([*free, *taken], waiting(state, present), strict=False))
    return _reseat(state, {seat: each.player for seat, each in (seated | arrivals).items()})


def change(
    state: TableState, player: Player, rules: Rules, level: str, present: Present
) -> list[Event]:
    """Other rules or bots. At a table of another size, all who fit are seated afresh."""
    _check_lobby(state, player, present, state.step)
    if (rules, level) == (state.options.rules, state.options.level):
        return []
    changed = events.Changed(rules, level)
    if len(rules.seats) == len(state.options.rules.seats):
        return [changed]
    seated = [state.people.persons[each.player] for _, each in sorted(state.sitters.items())]
    queue = [*seated, *waiting(state, present)]
    queue.sort(key=lambda each: (each.player not in player.ids, each.number not in present))
    south = rules.seat("S")
    places = zip((south, *south.clockwise[:-1]), queue, strict=False)
    return [
        *map(events.Stood, state.sitters),
        changed,
        *(events.Sat(int(seat), each.player, each.name) for seat, each in places),
    ]


def check_may_change(state: TableState, player: Player, present: Present) -> None:
    _check_lobby(state, player, present, state.step)


def _reseat(state: TableState, plan: Mapping[int, str]) -> list[Event]:
    stays = {seat for seat, each in state.sitters.items() if plan.get(seat) == each.player}
    return [
        *(events.Stood(seat) for seat in state.sitters if seat not in stays),
        *(
            events.Sat(seat, each, state.people.persons[each].name)
            for seat, each in plan.items()
            if seat not in stays
        ),
    ]


def _check_lobby(state: TableState, player: Player, present: Present, step: int) -> None:
    _check_may_arrange(state, player, present)
    if state.started:
        raise RefusedError("started", N_("The game has started. That can change before the next."))
    if step != state.step:
        raise commands.stale()
    commands.check_room(state, player)


def _check_may_arrange(state: TableState, player: Player, present: Present) -> None:
    if not may_arrange(state, player, present):
        raise _only_the_host()


def _only_the_host() -> RefusedError:
    return RefusedError("host", N_("Only the host can do that."))
