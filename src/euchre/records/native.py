"""Records of Best Bower's own games and deals, which are read straight from the rules' values."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from euchre.language import N_, Message
from euchre.records import limits
from euchre.records.deal import Decision, RecordedDeal, replay
from euchre.records.egn.games import check_version
from euchre.records.fields import Field
from euchre.records.record import UNNAMED, Record, RecordedGame, with_warning
from euchre.records.replay.transcribing import transcribe
from euchre.rules import Card, Deal, Game, Move, Outcome, Seat, View
from euchre.rules.actions import CARDS_UNDER

SAVED_GAME = "best-bower-game"


@dataclass(frozen=True, eq=False)
class PlayedDeal(RecordedDeal):
    """A recorded deal of which every card is known. It gets a transcript only to be written."""

    _deal: Deal = field(kw_only=True, repr=False)

    @property
    def outcome(self) -> Outcome | None:
        return self._deal.outcome

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return self._deal.history

    @cached_property
    def positions(self) -> tuple[View, ...]:
        return tuple(self._view(deal, None) for deal in self._stages)

    def known_hands(self, index: int) -> tuple[tuple[Card, ...], ...]:
        return self._stages[index].hands

    def comments(self, index: int) -> tuple[str, ...]:
        return ()

    def decisions(self, seat: int | None = None) -> tuple[Decision, ...]:
        return tuple(
            Decision(index, mover, action, self._view(self._stages[index], mover))
            for index, (mover, action) in enumerate(self.moves)
            if seat in (None, mover)
        )

    def view_of(self, seat: int, index: int) -> View:
        return self._view(self._stages[index], self.rules.seat(seat))

    def playable(self, index: int, *, seed: int = 0) -> Deal:
        return self._stages[index]

    @cached_property
    def _stages(self) -> tuple[Deal, ...]:
        """The deal before each move and after the last."""
        actions = (action for _, action in self.moves)
        return tuple(accumulate(actions, Deal.after, initial=self._deal.truncated(0)))

    def _view(self, deal: Deal, seat: Seat | None) -> View:
        return deal.view(seat, score=self.score, deals_played=self.deals_played)

    def _transcribed(self) -> RecordedDeal:
        place = RecordedDeal(self.number, self.rules, self.score, self.deals_played, (), ())
        deal = self._deal
        taken = deal.kitty[1 : 1 + CARDS_UNDER]
        return replay(transcribe(deal, deal.history, deal.dealt, taken), place)


def from_game(
    game: Game, *, players: Sequence[str] = UNNAMED, title: str = "", date: str = ""
) -> Record:
    """A record of the finished deals of `game`. `date` is in ISO 8601."""
    count = len(game.rules.seats)
    if players is UNNAMED:
        players = ("",) * count
    if len(players) != count:
        raise ValueError(f"This game has {count} players, not {len(players)}.")
    finished = [deal for deal in game.deals if deal.outcome]
    recorded = RecordedGame(
        game.rules,
        game.score_before(0),
        players=tuple(Field(name).text() for name in players),
        title=Field(title).text(),
        date=date,
        _deals_before=game.standing_before(0).deals_played,
        _kept={"finalScore": game.score} if game.is_over else {},
    )
    for deal in finished:
        recorded = _with_deal(recorded, deal)
    return Record((recorded,))


def from_deal(
    deal: Deal,
    *,
    score: Sequence[int] = (0, 0),
    deals_played: int = 0,
    players: Sequence[str] = UNNAMED,
    title: str = "",
    date: str = "",
) -> Record:
    """A record of one deal, finished or not, given how the game stood before it."""
    unplayed = Game.from_deal(deal.truncated(0), score=score, deals_played=deals_played)
    (game,) = from_game(unplayed, players=players, title=title, date=date).games
    return Record((_with_deal(game, deal),))


def read_game_line(line: str) -> Record:
    game = Game.parse(line)
    limits.check_counts(deals=len(game.deals))
    (recorded,) = from_game(game).games
    if game.deal.outcome is None:
        message = Message(N_("The deal that is still being played is left out."))
        recorded = with_warning(recorded, "deal_in_progress", message)
    return Record((recorded,))


def read_saved_game(file: Field) -> Record:
    check_version(file)
    (game,) = read_game_line(file["game"].required().text()).games
    seats = game.rules.seats
    listed = file["humans"].items(len(seats))
    humans = tuple(seats[each.number(most=len(seats) - 1)] for each in listed)
    return Record((replace(game, humans=humans),))


def _with_deal(game: RecordedGame, deal: Deal) -> RecordedGame:
    number, before = len(game.deals) + 1, game._standing
    played = PlayedDeal(number, game.rules, before.score, before.deals_played, (), (), _deal=deal)
    return replace(game, deals=(*game.deals, played))
