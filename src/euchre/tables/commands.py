"""Who may do what at a table. Each function gives the events to append, or refuses.

Asking for what is already so gives no events, so that any request can safely be repeated.
"""

from collections.abc import Collection

from euchre.language import N_
from euchre.rules import Action, Game, View
from euchre.tables import events, fairness
from euchre.tables.errors import NoSuchTableError, RefusedError, RemovedError
from euchre.tables.events import Event
from euchre.tables.identity import Player, chosen_name, clean_name, name_key
from euchre.tables.options import TableOptions
from euchre.tables.people import Person
from euchre.tables.state import TableState
from euchre.tables.timing import PACES

# Play alone never gets this far. Past it, only what is needed to finish the game is accepted.
MAX_EVENTS = 20_000
MAX_PEOPLE = 60


def new_table(
    options: TableOptions, player: Player, name: str, *, start: bool, seat: int | None = None
) -> list[Event]:
    _check_pace(options.pace)
    created = events.Created(options, fairness.new_secret())
    own = options.rules.seat("S" if seat is None else int(seat))
    sat = events.Sat(int(own), player.id, clean_name(name))
    return [created, sat, events.Started()] if start else [created, sat]


def check_admitted(state: TableState, player: Player) -> None:
    person = state.people.find(player)
    if person is None and not state.options.allows_watchers:
        raise NoSuchTableError
    if person is not None and person.removed:
        raise RemovedError


def free_seats(state: TableState, player: Player) -> list[int]:
    """Where the player could sit. Nobody moves once the game is on: they would know two hands."""
    seated = state.seat_of(player) is not None
    if state.status == "over" or (state.started and seated):
        return []
    if not seated and not state.options.allows_company:
        return []
    seats = state.seat_held_by(player) or range(len(state.options.rules.seats))
    return [seat for seat in seats if seat not in state.sitters]


def free_name(state: TableState, player: Player, typed: str) -> str:
    """The name as it will be shown, unless somebody else at the table has it."""
    name, others = chosen_name(typed), (it for it in state.people if it.player not in player.ids)
    if name and any(name_key(it.name) == name_key(name) and not it.removed for it in others):
        raise RefusedError(
            "name",
            N_("Somebody here is already called {name}. Add an initial, or choose another name."),
            name=name,
        )
    if (own := state.people.find(player)) and name not in ("", own.name):
        check_not_muted(own)  # A new name is a line of chat too.
    return name


def sit(state: TableState, player: Player, seat: int, name: str) -> list[Event]:
    own, person = state.seat_of(player), state.people.find(player)
    if seat == own and clean_name(name) == state.sitters[seat].name:
        return []
    if seat != own and seat not in free_seats(state, player):
        raise RefusedError("taken", N_("That seat is not free."))
    check_room(state, player)
    known_as = state.sitters[own].player if own is not None else person and person.player
    name = free_name(state, player, name) or (person.name if person else "")
    return [events.Sat(seat, known_as or player.id, name)]


def stand(state: TableState, player: Player) -> list[Event]:
    seat = state.seat_of(player)
    if seat is None:
        return []
    if state.started:
        raise RefusedError("started", N_("The game has started, so the seat stays yours."))
    check_room(state, player)
    return [events.Stood(seat)]


def give_up(state: TableState, player: Player) -> list[Event]:
    """Leave the others free to play on."""
    seat = state.seat_of(player)
    if not state.started:
        return stand(state, player)
    if seat not in state.playing_seats or state.status == "over" or len(state.sitters) == 1:
        return []
    assert seat is not None
    # Giving up and coming back can go on without end. The others can still cover the seat.
    return [events.Covered(seat)] if state.sequence < MAX_EVENTS else []


def contribute(state: TableState, player: Player, commitment: str, value: str) -> list[Event]:
    """Randomness counts only for the secret that the browser saw the server commit to."""
    seat = own_seat(state, player)
    if commitment != state.upcoming.commitment:
        raise stale()
    if not state.wants_randomness(seat):
        return []
    return [events.Contributed(state.sitters[seat].player, value)]


def deal(state: TableState) -> list[Event]:
    rules, shuffle = state.options.rules, state.next_shuffle
    if state.game is None:
        game = Game.start(rules, dealer=shuffle.first_dealer(rules), deck=shuffle.deck(rules))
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
    _check_help(state.offers_help)
    if not undo_depth(state):
        raise RefusedError("undo", N_("You have nothing to take back in this deal."))
    check_room(state, player)
    return [events.Undone()] * undo_depth(state)


def undo_depth(state: TableState) -> int:
    """How many actions Undo takes back. A last card is no choice, and would play itself."""
    if not state.undo_points:
        return 0
    latest = state.undo_points[-1]
    if len(latest.deal.tricks) < latest.rules.hand_size - 1:
        return 1
    return 2 if len(state.undo_points) > 1 else 0


def view_for_hint(state: TableState, player: Player, step: int) -> View:
    seat = _seat_to_act(state, player, step)
    _check_help(state.offers_hints)
    return state.view(seat)


def ready(state: TableState, player: Player, step: int) -> list[Event]:
    seat = _seat_at_step(state, player, step)
    if state.status != "between":
        raise stale()
    return [] if seat in state.ready else [events.Readied(seat)]


def coverable(state: TableState, player: Player, away: Collection[int]) -> list[int]:
    """The seats that the player may hand to a bot. Where there is a clock, only it does that."""
    own, playing = state.seat_of(player), state.playing_seats
    if own not in playing or state.status in ("lobby", "over") or state.options.move_seconds:
        return []
    return sorted(seat for seat in playing if seat in away and seat != own)


def cover(state: TableState, player: Player, seat: int, away: Collection[int]) -> list[Event]:
    own_seat(state, player)
    if seat in state.sitters and state.sitters[seat].covered:
        return []
    if seat not in coverable(state, player, away):
        raise RefusedError("present", N_("A bot can only take over for a player who is away."))
    return [events.Covered(seat)]


def reclaim(state: TableState, player: Player) -> list[Event]:
    seat = own_seat(state, player)
    return [events.Reclaimed(seat)] if state.sitters[seat].covered else []


def set_pace(state: TableState, player: Player, pace: str) -> list[Event]:
    own_seat(state, player)
    _check_pace(pace)
    check_room(state, player)
    return [] if pace == state.pace else [events.Paced(pace)]


def speaker(state: TableState, player: Player) -> int:
    """The seat from which the player says a set phrase."""
    seat = own_seat(state, player)
    check_not_muted(state.people.persons[state.sitters[seat].player])
    return seat


def check_not_muted(person: Person) -> None:
    if person.muted:
        raise RefusedError("forbidden", N_("The host has muted you."))


def own_seat(state: TableState, player: Player) -> int:
    seat = state.seat_of(player)
    if seat is None:
        raise RefusedError("watching", N_("Only a player with a seat can do that."))
    return seat


def _seat_at_step(state: TableState, player: Player, step: int) -> int:
    seat = own_seat(state, player)
    if step != state.step:
        raise stale()
    return seat


def _seat_to_act(state: TableState, player: Player, step: int) -> int:
    seat = _seat_at_step(state, player, step)
    # The turn is checked first: why a card is illegal depends on the hand that holds it.
    if seat != state.turn:
        raise RefusedError("turn", N_("It is not your turn."))
    return seat


def _check_help(is_offered: bool) -> None:
    if not is_offered:
        raise RefusedError("help", N_("This table has no undo and no hints."))


def _check_pace(pace: str) -> None:
    if pace not in PACES:
        raise RefusedError("form", N_("The pace must be one of {names}."), names=tuple(PACES))


def check_room(state: TableState, player: Player) -> None:
    """Whether the log has room for what no game needs, and the table for this player."""
    if state.sequence >= MAX_EVENTS:
        raise RefusedError("rate", N_("This table has been changed too many times."))
    if state.people.find(player) is None:
        check_room_for_another(state)


def check_room_for_another(state: TableState) -> None:
    if sum(not person.removed for person in state.people) >= MAX_PEOPLE:
        raise RefusedError(
            "full", N_("A table or a room holds at most {limit} people."), limit=MAX_PEOPLE
        )


def stale() -> RefusedError:
    return RefusedError("stale", N_("The game has moved on."))
