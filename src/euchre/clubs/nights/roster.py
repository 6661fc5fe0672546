"""Who takes part in a night. Each function gives the events to append, or refuses."""

from collections.abc import Sequence

from euchre.clubs.name_lists import tidy
from euchre.clubs.nights import events, seating
from euchre.clubs.nights.events import Event
from euchre.clubs.nights.state import Night, Person
from euchre.clubs.rotations import MAX_PLAYERS
from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player, chosen_name, name_key

_MOST_EVER = 2 * MAX_PLAYERS


def add(night: Night, player: Player, names: Sequence[str]) -> list[Event]:
    """People at a night with real cards. With fixed pairs, the names go two by two."""
    night.organisers.check(player)
    if night.settings.online:
        raise RefusedError("online", N_("Online, each player joins by the night’s link."))
    _check_room(night, len(names))
    if night.settings.has_pairs and len(names) % 2:
        raise RefusedError("names", N_("{name} has no partner."), name=names[-1] or len(names))
    first = len(night.people) + 1
    added: list[Event] = []
    for number, name in enumerate(names, first):
        _check_unused(night, name)
        added.append(events.Entered(number, name))
        if night.settings.has_pairs and (number - first) % 2:
            added.append(events.Paired(number - 1, number))
    return _and_redrawn(night, added)


def join(night: Night, player: Player, name: str, partner: int | None) -> list[Event]:
    """A player enters an online night, or comes back to it."""
    if not night.settings.online:
        raise RefusedError("forbidden", N_("Only an organiser can do that."))
    if person := night.person_of(player):
        if person.is_barred:
            raise RefusedError("forbidden", N_("The organiser has taken you off this night."))
        return [] if person.is_here else _come_back(night, person)
    _check_room(night, 1)
    if not (name := chosen_name(name)):
        raise RefusedError("name", N_("Please give a name, so that the others know you."))
    _check_unused(night, name)
    number = len(night.people) + 1
    if partner is None:
        return [events.Entered(number, name, player.id)]
    if partner not in [each.number for each in singles(night)]:
        raise RefusedError("taken", N_("That player has a partner already."))
    return [events.Entered(number, name, player.id), events.Paired(partner, number)]


def leave(night: Night, player: Player, number: int) -> list[Event]:
    """With real cards a pair leaves together. Online, a bot plays on with the one who stays."""
    person = _person(night, number)
    if person.player not in player.ids:
        night.organisers.check(player)
    check_open(night)
    if not person.is_here:
        return []
    if night.settings.online:
        return [events.Left(number, is_barred=person.player not in player.ids)]
    return _and_redrawn(night, [events.Left(each) for each in night.entrant_of(number)])


def bring_back(night: Night, player: Player, number: int) -> list[Event]:
    night.organisers.check(player)
    person = _person(night, number)
    return [] if person.is_here else _come_back(night, person)


def rename(night: Night, player: Player, number: int, name: str) -> list[Event]:
    """For a misspelling, or for a stand-in who takes over somebody's seats and score."""
    night.organisers.check(player)
    person = _person(night, number)
    name = chosen_name(name) if night.settings.online else tidy(name)
    if name_key(name) != name_key(person.name):
        _check_unused(night, name)
    return [] if name == person.name else [events.Renamed(number, name)]


def singles(night: Night) -> list[Person]:
    """Those who wait for a partner."""
    people = night.people.values() if night.settings.has_pairs else ()
    return [each for each in people if each.is_here and each.partner is None]


def with_bots(night: Night) -> list[Event]:
    """Partners for those who have none, and bots to fill the tables, so that nobody sits out."""
    changes: list[Event] = []

    def change(*more: Event) -> None:
        nonlocal night
        changes.extend(more)
        night = night.with_events(more)

    def new_bot() -> int:
        change(events.Entered(len(night.people) + 1, "", is_bot=True))
        return len(night.people)

    while waiting := [each.number for each in singles(night)]:
        change(events.Paired(waiting[0], waiting[1] if waiting[1:] else new_bot()))
    size = 2 if night.settings.has_pairs else 1
    is_bot = {number: person.is_bot for number, person in night.people.items()}
    people = [
        e for e in night.entrants if any(night.people[n].is_here and not is_bot[n] for n in e)
    ]
    bots = [entrant for entrant in night.entrants if all(is_bot[number] for number in entrant)]
    seats = size * len(people)
    wanted = max(seats + -seats % 4, 8 if night.settings.is_duplicate else 4) - seats
    if night.settings.format == "knockout" and (night.started or len(people) > 1):
        wanted = size * len(bots)
    while size * len(bots) < wanted:
        bots.append(tuple(new_bot() for _ in range(size)))
        if size == 2:
            change(events.Paired(*bots[-1]))
    needed = {number for entrant in (*people, *bots[: wanted // size]) for number in entrant}
    for bot in [each for each in night.people.values() if each.is_bot]:
        if bot.is_here != (bot.number in needed):
            change(events.Left(bot.number) if bot.is_here else events.Returned(bot.number))
    return changes


def check_open(night: Night) -> None:
    if night.is_finished:
        raise RefusedError("finished", N_("This night is over."))


def _come_back(night: Night, person: Person) -> list[Event]:
    check_open(night)
    if night.settings.online:
        _check_head_count(night, 1)
        return [events.Returned(person.number)]
    entrant = night.entrant_of(person.number)
    _check_head_count(night, len(entrant))
    return _and_redrawn(night, [events.Returned(each) for each in entrant])


def _and_redrawn(night: Night, changes: list[Event]) -> list[Event]:
    return [*changes, *seating.redrawn(night.with_events(changes))] if changes else []


def _person(night: Night, number: int) -> Person:
    if number not in night.people or night.people[number].is_bot:
        raise RefusedError("missing", N_("Nobody here has that number."))
    return night.people[number]


def _check_room(night: Night, count: int) -> None:
    check_open(night)
    if night.started and night.settings.format == "knockout":
        raise RefusedError("started", N_("Nobody can join a knockout once it has started."))
    _check_head_count(night, count)


def _check_head_count(night: Night, more: int) -> None:
    here = sum(each.is_here and not each.is_bot for each in night.people.values())
    if here + more > MAX_PLAYERS or len(night.people) + more > _MOST_EVER:
        raise RefusedError("limit", N_("A night takes at most {most} players."), most=MAX_PLAYERS)


def _check_unused(night: Night, name: str) -> None:
    key = name_key(name)
    if name and any(name_key(each.name) == key for each in night.people.values()):
        raise RefusedError(
            "name",
            N_("There is already somebody called {name}. Add an initial or a surname."),
            name=name,
        )
