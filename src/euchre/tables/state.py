"""A table at one moment: the fold of its events. It holds every secret, so it is never sent."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from euchre.rules import ActionKind, Deal, Game, Seat, View
from euchre.tables.fairness import Shuffle
from euchre.tables.identity import Player
from euchre.tables.options import TableOptions
from euchre.tables.people import Line, People

Status = Literal["lobby", "playing", "between", "over"]
ONLY_IN_THE_LOBBY = -1


class Sitter(NamedTuple):
    player: str
    name: str
    covered: bool = False


# Not a dataclass, which takes several times as long to copy at each event.
class TableState(NamedTuple):
    options: TableOptions
    pace: str
    #: The coming deal's secret, before browsers have added to it.
    upcoming: Shuffle
    #: How many events the log holds.
    sequence: int = 1
    #: The event that last changed the cards, or the lobby's seats.
    #: An action names the step that it answers.
    step: int = 1
    #: The event that last did more than to move a deal on, or its clock. The end of a deal counts.
    scene: int = 1
    #: The people, by seat. Once the table has started, bots have the other seats.
    sitters: Mapping[int, Sitter] = {}
    #: The seat that each player has had last.
    ever_seated: Mapping[str, int] = {}
    #: The seats that people have had since the start.
    human_seats: frozenset[int] = frozenset()
    people: People = People()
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
    contributions: Mapping[str, str] = {}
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
        if self.game is None or self.turn is not None:
            return "playing"
        return "over" if self.game.is_over else "between"

    @property
    def turn(self) -> Seat | None:
        return None if self.game is None else self.game.deals[-1].turn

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
        return {held[each] for each in player.ids if each in held} - {ONLY_IN_THE_LOBBY}

    def is_host(self, player: Player) -> bool:
        return self.options.is_hosted and self.people.host in player.ids

    def own_deals(self, seat: int) -> list[int]:
        """The indexes of the finished deals that the person in this seat played themselves."""
        deals = range(len(self.finished_deals)) if seat in self.sitters else ()
        return [index for index in deals if (index, seat) not in self.played_by_others]

    def wants_randomness(self, seat: int) -> bool:
        return self.shuffles_again and self.sitters[seat].player not in self.contributions
