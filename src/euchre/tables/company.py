"""The commands of people who share a table: giving a name, chat, and agreeing to hints."""

from collections.abc import Collection

from euchre.language import N_
from euchre.tables import commands, events
from euchre.tables.errors import RefusedError
from euchre.tables.events import Event
from euchre.tables.identity import Player, clean_text
from euchre.tables.people import Person
from euchre.tables.state import TableState

MAX_LINE_LENGTH = 200


def may_join(state: TableState) -> bool:
    """Whether a watcher can give a name. A finished table's link may be public, as a review's."""
    options = state.options
    is_open = state.status != "over" or not options.allows_watchers
    return options.is_hosted and options.allows_company and is_open


def join(state: TableState, player: Player, name: str) -> list[Event]:
    """Be known by a name without taking a seat, or change it."""
    if (seat := state.seat_of(player)) is not None:
        return commands.sit(state, player, seat, name)
    if not may_join(state):
        raise RefusedError("forbidden", N_("Nobody can join this table now."))
    person, name = state.people.find(player), commands.free_name(state, player, name)
    if not name:
        raise RefusedError("name", N_("Type your name first, so that the others know you."))
    if person and person.name == name:
        return []
    commands.check_room(state, player)
    return [
        events.Joined(person.player if person else player.id, name, person.streak if person else 0)
    ]


def claimable(state: TableState, player: Player, present: Collection[int]) -> list[int]:
    """Whom somebody on a new browser could be: not the host, for whom nobody can vouch."""
    if not may_join(state) or state.seat_of(player) is not None or state.seat_held_by(player):
        return []
    return [
        each.number
        for each in state.people
        if each.name and not each.removed and each.player != state.people.host
        if each.number not in present and each.player not in player.ids
    ]


def claim(state: TableState, player: Player, number: int, present: Collection[int]) -> list[Event]:
    """Say who one is. Only the host's word makes it so."""
    person = state.people.find(player)
    if person and number in (person.claims, person.number):
        return []
    if number not in claimable(state, player, present):
        raise RefusedError("present", N_("That person is here already, on another browser."))
    commands.check_room(state, player)
    return [events.Claimed(person.player if person else player.id, number)]


def member(state: TableState, player: Player) -> Person | None:
    """The player as one of the company, who may read its chat. A mere claim is not enough."""
    person = state.people.find(player)
    if person is None or person.removed:
        return None
    return person if person.name or state.seat_of(player) is not None else None


def may_chat(state: TableState, player: Player) -> bool:
    person = member(state, player)
    return state.options.allows_chat and person is not None and not person.muted


def say(state: TableState, player: Player, typed: str) -> list[Event]:
    person, text = member(state, player), clean_text(typed)
    if not state.options.allows_chat:
        raise RefusedError("forbidden", N_("This table has no typed chat."))
    if person is None:
        raise RefusedError("watching", N_("Type your name first, so that the others know you."))
    commands.check_not_muted(person)
    if len(text) > MAX_LINE_LENGTH:
        raise RefusedError(
            "size", N_("A line can have at most {limit} characters."), limit=MAX_LINE_LENGTH
        )
    commands.check_room(state, player)
    return [events.Said(person.player, text)] if text else []


def agree_to_hints(state: TableState, player: Player, is_on: bool) -> list[Event]:
    sitter = state.sitters[commands.own_seat(state, player)]
    if not state.options.allows_help:
        raise RefusedError("help", N_("This table has no undo and no hints."))
    commands.check_room(state, player)
    return [] if is_on == (sitter.player in state.agreed) else [events.Agreed(sitter.player, is_on)]
