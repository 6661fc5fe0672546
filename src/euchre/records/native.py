"""Records of Best Bower's own games and deals."""

from collections.abc import Sequence
from dataclasses import replace

from euchre.language import N_, Message
from euchre.records import limits
from euchre.records.egn.games import check_version
from euchre.records.fields import Field
from euchre.records.record import UNNAMED, Record, RecordedGame, with_deal, with_warning
from euchre.records.replay.transcript import (
    NO_TRUMP,
    ORDER,
    PASS,
    Course,
    Exchange,
    Transcript,
    Words,
)
from euchre.rules import Action, ActionKind, Card, Deal, Game, Phase, Seat
from euchre.rules.actions import CARDS_UNDER
from euchre.rules.outcome import counts_as_played

SAVED_GAME = "best-bower-game"


def from_game(
    game: Game, *, players: Sequence[str] = UNNAMED, title: str = "", date: str = ""
) -> Record:
    """A record of the finished deals of `game`. `date` is in ISO 8601."""
    if len(players) != len(Seat):
        raise ValueError(f"A game has {len(Seat)} players, not {len(players)}.")
    finished = [deal for deal in game.deals if deal.outcome]
    counted = sum(counts_as_played(deal.outcome) for deal in finished)
    recorded = RecordedGame(
        game.rules,
        game.score_before(0),
        players=tuple(Field(name).text() for name in players),
        title=Field(title).text(),
        date=date,
        _deals_before=game.deals_played - counted,
        _kept={"finalScore": game.score} if game.is_over else {},
    )
    for deal in finished:
        recorded = with_deal(recorded, _transcribe(deal))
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
    return Record((with_deal(game, _transcribe(deal)),))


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
    humans = tuple(seat.seat() for seat in file["humans"].items(len(Seat)))
    return Record((replace(game, humans=humans),))


def _transcribe(deal: Deal) -> Transcript:
    calls: list[str] = []
    exchanges: list[Exchange] = []
    discard = None
    for index, (seat, action) in enumerate(deal.history):
        match action.kind:
            case ActionKind.PASS | ActionKind.ORDER | ActionKind.CALL:
                calls.append(_call(action))
            case ActionKind.REDEAL:
                exchanges.append(Exchange(seat, seat, _words(deal.dealt[seat])))
            case ActionKind.GO_UNDER:
                exchanges.append(Exchange(seat, seat, _words(action.cards)))
                exchanges.append(Exchange(None, seat, _words(deal.kitty[1 : 1 + CARDS_UNDER])))
            case ActionKind.DISCARD if deal.history[index - 1].action.kind is not ActionKind.GIVE:
                discard = str(action.card)
            case ActionKind.DISCARD | ActionKind.GIVE:
                exchanges.append(Exchange(seat, seat.partner, _words(action.cards)))
    if calls and deal.truncated(0).phase is Phase.BLIND_CALL:
        # Written as the dealer's last call, so that any reader finds the right maker and trump.
        calls[:0] = [PASS] * (2 * len(Seat) - 1)
    tricks = tuple(_words(trick.cards) for trick in (*deal.tricks, deal.trick) if trick.cards)
    course = Course(tuple(calls), deal.alone, deal.lone_defender, discard, tuple(exchanges), tricks)
    return Transcript(deal.dealer, str(deal.upcard), tuple(map(_words, deal.dealt)), course)


def _call(action: Action) -> str:
    if action.kind is ActionKind.CALL:
        return action.suit.value if action.suit else NO_TRUMP
    return PASS if action.kind is ActionKind.PASS else ORDER


def _words(cards: Sequence[Card]) -> Words:
    return tuple(map(str, cards))
