"""Who may do what at a table. Each function gives the events to append, or refuses.

Asking for what is already so gives no events, so that any request can safely be repeated.
"""

from collections.abc import Collection

from euchre.language import N_
from euchre.rules import Action, Game, Seat, View
from euchre.tables import events, fairness
from euchre.tables.errors import NoSuchTableError, RefusedError
from euchre.tables.events import Event
from euchre.tables.identity import Player, clean_name
from euchre.tables.options import TableOptions
from euchre.tables.state import TableState
from euchre.tables.timing import PACES

# Play alone never gets this far. Past it, only what is needed to finish the game is accepted.
MAX_EVENTS = 20_000


def new_table(
    options: TableOptions, player: Player, name: str, *, start: bool, seat: int = Seat.SOUTH
) -> list[Event]:
    _check_pace(options.pace)
    created = events.Created(options, fairness.new_secret())
    sat = events.Sat(int(seat), player.id, clean_name(name))
    return [created, sat, events.Started()] if start else [created, sat]


def rematch_table(state: TableState, player: Player) -> list[Event]:
    """The first events of a new table with the same people and options."""
    _own_seat(state, player)
    if state.status != "over":
        raise RefusedError("early", N_("A rematch must wait until this game is over."))
    options = state.options.for_rematch(state.pace)
    sitters = state.sitters.items()
    return [
        events.Created(options, fairness.new_secret()),
        *(events.Sat(seat, sitter.player, sitter.name) for seat, sitter in sitters),
        *(events.Covered(seat) for seat, sitter in sitters if sitter.covered),
        events.Started(),
    ]


def announce_rematch(state: TableState, table_id: str) -> list[Event]:
    return [] if state.rematch else [events.Rematched(table_id)]


def check_admitted(state: TableState, player: Player) -> None:
    if not state.options.allows_watchers and state.seat_of(player) is None:
        raise NoSuchTableError


def free_seats(state: TableState, player: Player) -> list[int]:
    """Where the player could sit. Nobody moves once the game is on: they would know two hands."""
    seated = state.seat_of(player) is not None
    if state.status == "over" or (state.started and seated):
        return []
    if not seated and not state.options.allows_company:
        return []
    return [int(seat) for seat in Seat if seat not in state.sitters]


def sit(state: TableState, player: Player, seat: int, name: str) -> list[Event]:
    own, name = state.seat_of(player), clean_name(name)
    if seat == own and name == state.sitters[seat].name:
        return []
    if seat != own and seat not in free_seats(state, player):
        raise RefusedError("taken", N_("That seat is not free."))
    _check_room(state)
    return [events.Sat(seat, player.id if own is None else state.sitters[own].player, name)]


def stand(state: TableState, player: Player) -> list[Event]:
    seat = state.seat_of(player)
    if seat is None:
        return []
    if state.started:
        raise RefusedError("started", N_("The game has started, so the seat stays yours."))
    _check_room(state)
    return [events.Stood(seat)]


def give_up(state: TableState, player: Player) -> list[Event]:
    """Leave the others free to play on."""
    seat = state.seat_of(player)
    if not state.started:
        return stand(state, player)
    if seat not in state.playing_seats or state.status == "over" or len(state.sitters) == 1:
        return []
    assert seat is not None
    return [events.Covered(seat)]


def start(state: TableState, player: Player) -> list[Event]:
    _own_seat(state, player)
    return [] if state.started else [events.Started()]


def contribute(state: TableState, player: Player, commitment: str, value: str) -> list[Event]:
    """Randomness counts only for the secret that the browser saw the server commit to."""
    seat = _own_seat(state, player)
    if commitment != state.upcoming.commitment:
        raise _stale()
    if not state.wants_randomness(seat):
        return []
    return [events.Contributed(state.sitters[seat].player, value)]


def deal(state: TableState) -> list[Event]:
    rules, shuffle = state.options.rules, state.next_shuffle
    if state.game is None:
        game = Game.start(rules, dealer=shuffle.first_dealer, deck=shuffle.deck(rules))
    else:
        game = state.game.next_deal(shuffle.deck(rules) if state.shuffles_again else None)
    cards = " ".join(map(str, game.deal.deck))
    return [events.Dealt(int(game.deal.dealer), cards, fairness.new_secret())]


def act(state: TableState, player: Player, step: int, word: str) -> list[Event]:
    seat = _seat_to_act(state, player, step)
    action = Action.parse(word)
    state.view(seat).check(action)
    return [*reclaim(state, player), events.Acted(seat, str(action))]


def undo(state: TableState, player: Player, step: int) -> list[Event]:
    _seat_at_step(state, player, step)
    _check_help(state)
    if not state.undo_points:
        raise RefusedError("undo", N_("You have nothing to take back in this deal."))
    _check_room(state)
    return [events.Undone()]


def view_for_hint(state: TableState, player: Player, step: int) -> View:
    seat = _seat_to_act(state, player, step)
    _check_help(state)
    return state.view(seat)


def ready(state: TableState, player: Player, step: int) -> list[Event]:
    seat = _seat_at_step(state, player, step)
    if state.status != "between":
        raise _stale()
    return [] if seat in state.ready else [events.Readied(seat)]


def coverable(state: TableState, player: Player, away: Collection[int]) -> list[int]:
    """The seats that the player may hand to a bot. Where there is a clock, only it does that."""
    own, playing = state.seat_of(player), state.playing_seats
    if own not in playing or state.status in ("lobby", "over") or state.options.move_seconds:
        return []
    return sorted(seat for seat in playing if seat in away and seat != own)


def cover(state: TableState, player: Player, seat: int, away: Collection[int]) -> list[Event]:
    _own_seat(state, player)
    if seat in state.sitters and state.sitters[seat].covered:
        return []
    if seat not in coverable(state, player, away):
        raise RefusedError("present", N_("A bot can only take over for a player who is away."))
    return [events.Covered(seat)]


def reclaim(state: TableState, player: Player) -> list[Event]:
    seat = _own_seat(state, player)
    return [events.Reclaimed(seat)] if state.sitters[seat].covered else []


def set_pace(state: TableState, player: Player, pace: str) -> list[Event]:
    _own_seat(state, player)
    _check_pace(pace)
    _check_room(state)
    return [] if pace == state.pace else [events.Paced(pace)]


def speaker(state: TableState, player: Player) -> int:
    """The seat from which the player talks."""
    return _own_seat(state, player)


def _own_seat(state: TableState, player: Player) -> int:
    seat = state.seat_of(player)
    if seat is None:
        raise RefusedError("watching", N_("Only a player with a seat can do that."))
    return seat


def _seat_at_step(state: TableState, player: Player, step: int) -> int:
    seat = _own_seat(state, player)
    if step != state.step:
        raise _stale()
    return seat


def _seat_to_act(state: TableState, player: Player, step: int) -> int:
    seat = _seat_at_step(state, player, step)
    # The turn is checked first: why a card is illegal depends on the hand that holds it.
    if seat != state.turn:
        raise RefusedError("turn", N_("It is not your turn."))
    return seat


def _check_help(state: TableState) -> None:
    if not state.offers_help:
        raise RefusedError("help", N_("This table has no undo and no hints."))


def _check_pace(pace: str) -> None:
    if pace not in PACES:
        raise RefusedError("form", N_("The pace must be one of {names}."), names=tuple(PACES))


def _check_room(state: TableState) -> None:
    if state.sequence >= MAX_EVENTS:
        raise RefusedError("rate", N_("This table has been changed too many times."))


def _stale() -> RefusedError:
    return RefusedError("stale", N_("The game has moved on."))
