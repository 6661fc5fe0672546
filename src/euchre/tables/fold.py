"""How each event changes a table, and so how a log becomes a state."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from euchre.rules import Game
from euchre.tables import events
from euchre.tables.errors import UnreadableLogError
from euchre.tables.events import Event
from euchre.tables.fairness import Shuffle
from euchre.tables.people import with_line
from euchre.tables.state import ONLY_IN_THE_LOBBY, Sitter, TableState


def fold(log: Iterable[Event], state: TableState | None = None) -> TableState:
    """The state after these events: a whole log, or what follows on a given state."""
    for event in log:
        if state is not None:
            state = _after(state, event)
        elif isinstance(event, events.Created):
            state = TableState(event.options, event.options.pace, Shuffle(event.secret))
        else:
            break
    if state is None:
        raise UnreadableLogError.damaged()
    return state


def _after(state: TableState, event: Event) -> TableState:
    try:
        changes = _changes(state, event)
    except (ValueError, LookupError) as error:
        raise UnreadableLogError.damaged() from error
    sequence = state.sequence + 1
    return state._replace(**{"sequence": sequence, "scene": sequence, **changes})


def _changes(state: TableState, event: Event) -> dict[str, Any]:
    step, game = state.sequence + 1, state.game
    match event:
        case events.Acted() if game:
            return _acted(state, game, event)
        case events.Undone():
            *earlier, latest = state.undo_points
            return {"step": step, "game": latest, "undo_points": tuple(earlier)}
        case events.Dealt():
            return {"step": step, **_dealt(state, event)}
        case events.Started():
            start = state.options.start
            shuffles = (None,) * len(start.deals) if start else ()
            changes = {"step": step, "started": True, "game": start, "shuffles": shuffles}
            return {**changes, **_as_play_begins(state)}
        case events.Contributed(player, randomness):
            return {"contributions": {**state.contributions, player: randomness}}
        case events.Readied(seat):
            return {"ready": state.ready | {seat}}
        case events.Sat():
            return {**_sat(state, event), **_about_person(state, event), **_lobby_step(state)}
        case events.Stood(seat):
            sitters = {at: each for at, each in state.sitters.items() if at != seat}
            return {"sitters": sitters, **_lobby_step(state)}
        case events.Recognised():
            return _recognised(state, event)
        case (
            events.Joined() | events.Claimed() | events.Hosted() | events.Muted() | events.Removed()
        ):
            return _about_person(state, event)
        case events.Said():
            return {"chat": with_line(state.chat, step, event)}
        case events.Agreed(player, is_on):
            agreed = state.agreed | {player} if is_on else state.agreed - {player}
            # A hint that was read before the agreement ended is help too.
            helped = state.had_help or (state.turn is not None and state.offers_hints)
            return {"agreed": agreed, "had_help": helped}
        case events.Changed(rules, level) if not state.started:
            options = replace(state.options, rules=rules, level=level, start=None)
            return {"step": step, "options": options}
        case events.Covered(seat) | events.Reclaimed(seat):
            sitter = state.sitters[seat]._replace(covered=isinstance(event, events.Covered))
            return {"sitters": {**state.sitters, seat: sitter}}
        case events.Timed(deadline):
            return {"timed": (deadline, state.step), "scene": state.scene}
        case events.Paced(pace):
            return {"pace": pace}
        case events.Rematched(table_id):
            return {"rematch": table_id}
    raise ValueError(f"{type(event).__name__} cannot be event {step} of a log")


def _lobby_step(state: TableState) -> dict[str, Any]:
    return {} if state.started else {"step": state.sequence + 1}


def _about_person(state: TableState, event: events.AboutPerson) -> dict[str, Any]:
    return {"people": state.people.after(event, state.sequence + 1, started=state.started)}


def _as_play_begins(state: TableState) -> dict[str, Any]:
    """A seat in the lobby showed no cards."""
    seated = {sitter.player: seat for seat, sitter in state.sitters.items()}
    ever_seated = dict.fromkeys(state.ever_seated, ONLY_IN_THE_LOBBY) | seated
    return {"ever_seated": ever_seated, "human_seats": frozenset(state.sitters)}


def _sat(state: TableState, event: events.Sat) -> dict[str, Any]:
    seat, player, game = event.seat, event.player, state.game
    if seat >= len(state.options.rules.seats):
        raise ValueError("the table has no such seat")
    others = {at: each for at, each in state.sitters.items() if each.player != player}
    changes: dict[str, Any] = {
        "sitters": {**others, seat: Sitter(player, event.name)},
        "ever_seated": {**state.ever_seated, player: seat},
        "human_seats": state.human_seats | {seat},
    }
    if game and seat not in state.sitters:
        has_moved = any(mover == seat for mover, _ in game.deal.history)
        begun = len(game.deals) if has_moved else len(state.finished_deals)
        earlier = {(index, seat) for index in range(begun)}
        changes["played_by_others"] = state.played_by_others | earlier
    return changes


def _recognised(state: TableState, event: events.Recognised) -> dict[str, Any]:
    changes, player = _about_person(state, event), event.player
    former = changes["people"].persons[player].formerly[-1]

    def succeeding(each: str) -> str:
        return player if each == former else each

    return changes | {
        "sitters": {
            at: Sitter(player, each.name) if each.player == former else each
            for at, each in state.sitters.items()
        },
        "ever_seated": {succeeding(each): at for each, at in state.ever_seated.items()},
        "agreed": frozenset(map(succeeding, state.agreed)),
        "chat": tuple(line._replace(player=succeeding(line.player)) for line in state.chat),
    }


def _acted(state: TableState, game: Game, event: events.Acted) -> dict[str, Any]:
    following = game.after(event.action)
    changes: dict[str, Any] = {"step": state.sequence + 1, "game": following}
    if not event.automatic:
        changes["undo_points"] = (*state.undo_points, game)
        changes["had_help"] = state.had_help or state.offers_hints
    if ends_deal := following.turn is None:
        changes["undo_points"] = ()
    else:
        changes["scene"] = state.scene
    # A covered seat loses the deal to its bot when that moves, or else when the deal ends.
    covered = {
        (len(following.deals) - 1, at)
        for at, sitter in state.sitters.items()
        if sitter.covered and (at == event.seat or ends_deal)
    }
    if covered:
        changes["played_by_others"] = state.played_by_others | covered
    return changes


def _dealt(state: TableState, event: events.Dealt) -> dict[str, Any]:
    if state.game is None:
        game = Game.start(state.options.rules, dealer=event.dealer, deck=event.cards)
    else:
        game = state.game.next_deal(event.cards)
    return {
        "game": game,
        "shuffles": (*state.shuffles, state.next_shuffle if state.shuffles_again else None),
        "upcoming": Shuffle(event.next_secret),
        "contributions": {},
        "ready": frozenset(),
    }
