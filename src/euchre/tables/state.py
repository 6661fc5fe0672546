"""A table at one moment: the fold of its events. It holds every secret, so it is never sent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from euchre.rules import ActionKind, Deal, Game, Seat, View
from euchre.tables import events
from euchre.tables.errors import UnreadableLogError
from euchre.tables.events import Event
from euchre.tables.fairness import Shuffle
from euchre.tables.identity import Player
from euchre.tables.options import TableOptions
from euchre.tables.people import Line, People, with_line

Status = Literal["lobby", "playing", "between", "over"]
_ONLY_IN_THE_LOBBY = -1


class Sitter(NamedTuple):
    player: str
    name: str
    covered: bool = False


@dataclass(frozen=True)
class TableState:
    options: TableOptions
    pace: str
    #: The coming deal's secret, before browsers have added to it.
    upcoming: Shuffle
    #: How many events the log holds.
    sequence: int = 1
    #: The event that last changed the cards, or the lobby's seats.
    #: An action names the step that it answers.
    step: int = 1
    #: The people, by seat. Once the table has started, bots have the other seats.
    sitters: Mapping[int, Sitter] = field(default_factory=dict)
    #: The seat that each player has had last.
    ever_seated: Mapping[str, int] = field(default_factory=dict)
    #: The seats that people have had since the start.
    human_seats: frozenset[int] = frozenset()
    people: People = field(default_factory=People)
    chat: tuple[Line, ...] = ()
    #: The players who are willing that all have hints.
    agreed: frozenset[str] = frozenset()
    #: As (index of a deal, seat): where a bot or an earlier person played for today's sitter.
    played_by_others: frozenset[tuple[int, int]] = frozenset()
    started: bool = False
    game: Game | None = None
    #: One for each of `game.deals`: None where the cards were given and not shuffled here.
    shuffles: tuple[Shuffle | None, ...] = ()
    #: Randomness for the coming deal, by player.
    contributions: Mapping[str, str] = field(default_factory=dict)
    ready: frozenset[int] = frozenset()
    #: The game before each action that a person has taken in the deal under way.
    undo_points: tuple[Game, ...] = ()
    rematch: str | None = None
    #: The move clock's latest deadline, and the step that it is for.
    timed: tuple[float, int] | None = None
    #: Whether a person has made a move while they could have had a hint or an undo.
    had_help: bool = False

    @property
    def status(self) -> Status:
        if not self.started:
            return "lobby"
        if self.game is None or self.game.turn is not None:
            return "playing"
        return "over" if self.game.is_over else "between"

    @property
    def turn(self) -> Seat | None:
        return None if self.game is None else self.game.turn

    @property
    def deadline(self) -> float | None:
        return self.timed[0] if self.timed and self.timed[1] == self.step else None

    @property
    def awaits_deal(self) -> bool:
        return self.started and self.turn is None and self.status != "over"

    @property
    def finished_deals(self) -> tuple[Deal, ...]:
        """The only deals whose cards may be shown to anybody."""
        if self.game is None:
            return ()
        return self.game.deals if self.turn is None else self.game.deals[:-1]

    @property
    def playing_seats(self) -> frozenset[int]:
        """The seats where a person makes the decisions."""
        return frozenset(seat for seat, sitter in self.sitters.items() if not sitter.covered)

    @property
    def had_company(self) -> bool:
        return len(self.ever_seated) > 1

    @property
    def offers_help(self) -> bool:
        return self.options.allows_help and not self.had_company

    @property
    def offers_hints(self) -> bool:
        """To company only while all who play agree. Undo would show them each other's cards."""
        playing = {self.sitters[seat].player for seat in self.playing_seats}
        all_agree = self.options.allows_help and bool(playing) and playing <= self.agreed
        return self.offers_help or all_agree

    @property
    def names(self) -> tuple[str | None, ...]:
        """By seat: None for a bot, and empty for a person without a name."""
        sitters = self.sitters
        return tuple(sitters[at].name if at in sitters else None for at in self.options.rules.seats)

    @property
    def shuffles_again(self) -> bool:
        return not self.options.has_fixed_deals and self.status != "over"

    @property
    def next_shuffle(self) -> Shuffle:
        """Only the seated count: a value that no player answers for could be the server's own."""
        values = {
            seat: self.contributions[sitter.player]
            for seat, sitter in sorted(self.sitters.items())
            if sitter.player in self.contributions
        }
        return Shuffle(self.upcoming.secret, tuple(values.values()), tuple(values))

    @property
    def just_dealt(self) -> bool:
        return self.game is not None and not self.game.deal.history

    @property
    def trick_just_ended(self) -> bool:
        return self.game is not None and bool(self.game.deal.tricks) and not self.game.deal.trick

    @property
    def must_decline(self) -> bool:
        legal = () if self.game is None else self.game.legal_actions
        return [action.kind for action in legal] == [ActionKind.DECLINE]

    def view(self, seat: int | None) -> View:
        assert self.game is not None
        return self.game.view(seat)

    def seat_of(self, player: Player) -> int | None:
        """Two players who shared a table may since have been joined. Their own id comes first."""
        found = None
        for seat, sitter in self.sitters.items():
            if sitter.player == player.id:
                return seat
            if sitter.player in player.ids:
                found = seat
        return found

    def seat_held_by(self, player: Player) -> set[int]:
        """The seat whose cards the player has seen in this game, if any."""
        held = self.ever_seated if self.started else {}
        return {held[each] for each in player.ids if each in held} - {_ONLY_IN_THE_LOBBY}

    def is_host(self, player: Player) -> bool:
        return self.options.is_hosted and self.people.host in player.ids

    def own_deals(self, seat: int) -> list[int]:
        """The indexes of the finished deals that the person in this seat played themselves."""
        deals = range(len(self.finished_deals)) if seat in self.sitters else ()
        return [index for index in deals if (index, seat) not in self.played_by_others]

    def wants_randomness(self, seat: int) -> bool:
        return self.shuffles_again and self.sitters[seat].player not in self.contributions

    def after(self, event: Event) -> "TableState":
        try:
            return replace(self, sequence=self.sequence + 1, **self._changes(event))
        except (ValueError, LookupError) as error:
            raise UnreadableLogError.damaged() from error

    def _changes(self, event: Event) -> dict[str, Any]:
        step, game = self.sequence + 1, self.game
        match event:
            case events.Acted(_, action, automatic) if game:
                following = game.after(action)
                points = self.undo_points if automatic else (*self.undo_points, game)
                points = () if following.turn is None else points
                helped = self.had_help or (not automatic and self.offers_hints)
                changes = {"step": step, "game": following, "undo_points": points}
                return {**changes, "had_help": helped, **self._played_for(event.seat, following)}
            case events.Undone():
                *earlier, latest = self.undo_points
                return {"step": step, "game": latest, "undo_points": tuple(earlier)}
            case events.Dealt():
                return {"step": step, **self._dealt(event)}
            case events.Started():
                start = self.options.start
                shuffles = (None,) * len(start.deals) if start else ()
                changes = {"step": step, "started": True, "game": start, "shuffles": shuffles}
                return {**changes, **self._as_play_begins()}
            case events.Contributed(player, randomness):
                return {"contributions": {**self.contributions, player: randomness}}
            case events.Readied(seat):
                return {"ready": self.ready | {seat}}
            case events.Sat():
                return {**self._sat(event), **self._about_person(event), **self._lobby_step()}
            case events.Stood(seat):
                sitters = {at: each for at, each in self.sitters.items() if at != seat}
                return {"sitters": sitters, **self._lobby_step()}
            case events.Recognised():
                return self._recognised(event)
            case (
                events.Joined()
                | events.Claimed()
                | events.Hosted()
                | events.Muted()
                | events.Removed()
            ):
                return self._about_person(event)
            case events.Said():
                return {"chat": with_line(self.chat, step, event)}
            case events.Agreed(player, is_on):
                agreed = self.agreed | {player} if is_on else self.agreed - {player}
                # A hint that was read before the agreement ended is help too.
                helped = self.had_help or (self.turn is not None and self.offers_hints)
                return {"agreed": agreed, "had_help": helped}
            case events.Changed(rules, level) if not self.started:
                options = replace(self.options, rules=rules, level=level, start=None)
                return {"step": step, "options": options}
            case events.Covered(seat) | events.Reclaimed(seat):
                sitter = self.sitters[seat]._replace(covered=isinstance(event, events.Covered))
                return {"sitters": {**self.sitters, seat: sitter}}
            case events.Timed(deadline):
                return {"timed": (deadline, self.step)}
            case events.Paced(pace):
                return {"pace": pace}
            case events.Rematched(table_id):
                return {"rematch": table_id}
        raise ValueError(f"{type(event).__name__} cannot be event {step} of a log")

    def _lobby_step(self) -> dict[str, Any]:
        return {} if self.started else {"step": self.sequence + 1}

    def _about_person(self, event: events.AboutPerson) -> dict[str, Any]:
        return {"people": self.people.after(event, self.sequence + 1, started=self.started)}

    def _as_play_begins(self) -> dict[str, Any]:
        """A seat in the lobby showed no cards."""
        seated = {sitter.player: seat for seat, sitter in self.sitters.items()}
        ever_seated = dict.fromkeys(self.ever_seated, _ONLY_IN_THE_LOBBY) | seated
        return {"ever_seated": ever_seated, "human_seats": frozenset(self.sitters)}

    def _sat(self, event: events.Sat) -> dict[str, Any]:
        seat, player, game = event.seat, event.player, self.game
        if seat >= len(self.options.rules.seats):
            raise ValueError("the table has no such seat")
        others = {at: each for at, each in self.sitters.items() if each.player != player}
        changes: dict[str, Any] = {
            "sitters": {**others, seat: Sitter(player, event.name)},
            "ever_seated": {**self.ever_seated, player: seat},
            "human_seats": self.human_seats | {seat},
        }
        if game and seat not in self.sitters:
            has_moved = any(mover == seat for mover, _ in game.deal.history)
            begun = len(game.deals) if has_moved else len(self.finished_deals)
            earlier = {(index, seat) for index in range(begun)}
            changes["played_by_others"] = self.played_by_others | earlier
        return changes

    def _recognised(self, event: events.Recognised) -> dict[str, Any]:
        changes, player = self._about_person(event), event.player
        former = changes["people"].persons[player].formerly[-1]

        def succeeding(each: str) -> str:
            return player if each == former else each

        return changes | {
            "sitters": {
                at: Sitter(player, each.name) if each.player == former else each
                for at, each in self.sitters.items()
            },
            "ever_seated": {succeeding(each): at for each, at in self.ever_seated.items()},
            "agreed": frozenset(map(succeeding, self.agreed)),
            "chat": tuple(line._replace(player=succeeding(line.player)) for line in self.chat),
        }

    def _played_for(self, seat: int, following: Game) -> dict[str, Any]:
        """A covered seat loses the deal to its bot when that moves, or else when the deal ends."""
        covered = {
            (len(following.deals) - 1, at)
            for at, sitter in self.sitters.items()
            if sitter.covered and (at == seat or following.turn is None)
        }
        return {"played_by_others": self.played_by_others | covered} if covered else {}

    def _dealt(self, event: events.Dealt) -> dict[str, Any]:
        if self.game is None:
            game = Game.start(self.options.rules, dealer=event.dealer, deck=event.cards)
        else:
            game = self.game.next_deal(event.cards)
        return {
            "game": game,
            "shuffles": (*self.shuffles, self.next_shuffle if self.shuffles_again else None),
            "upcoming": Shuffle(event.next_secret),
            "contributions": {},
            "ready": frozenset(),
        }


def fold(log: Iterable[Event], state: TableState | None = None) -> TableState:
    """The state after these events: a whole log, or what follows on a given state."""
    for event in log:
        if state is not None:
            state = state.after(event)
        elif isinstance(event, events.Created):
            state = TableState(event.options, event.options.pace, Shuffle(event.secret))
        else:
            break
    if state is None:
        raise UnreadableLogError.damaged()
    return state
