"""A worker's job: playing some of a match's boards."""

import hashlib
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from euchre.bots import Bot, Finished, finished_deals, having_seen
from euchre.bots.players import BotError
from euchre.lab.arena.lineups import borrow_players
from euchre.lab.arena.match import Match, net_points
from euchre.lab.arena.result import Board, Calls
from euchre.rules import Game, OutcomeKind, Team

# Bots that never call would play for ever. A game to a target is drawn after this many deals.
MOST_DEALS_IN_A_GAME = 200

# The earlier deals that bots are shown change this often, so that no result hangs on one set.
BOARDS_AN_ACQUAINTANCE = 500
_MOST_KEPT = 32
_earlier: dict[object, list[Finished]] = {}


class Batch(NamedTuple):
    boards: list[Board]
    seconds: float
    failure: BotError | None
    """What kept the next board from being finished."""


def play_batch(match: Match, numbers: range, run: str) -> Batch:
    boards: list[Board] = []
    try:
        with borrow_players(match, run) as players:
            start = time.perf_counter()
            for number in numbers:
                boards.append(_play_board(match, number, players, run))
            return Batch(boards, time.perf_counter() - start, None)
    except BotError as failure:
        return Batch(boards, 0.0, failure)


def _play_board(match: Match, number: int, players: Mapping[str, Bot], run: str) -> Board:
    start, seatings = _start(match, str(number)), match.seatings()
    score, first, second = 0.0, Calls(), Calls()
    played = []
    for side, names in seatings:
        bots = [players[name] for name in names]
        seen = _earlier_deals(match, number // BOARDS_AN_ACQUAINTANCE, names, bots, run)
        game = _play_deal(start, [having_seen(bot, seen) for bot in bots])
        while _goes_on(game, match):
            shown = () if match.seen is None else (*seen, *finished_deals(game))
            game = _play_deal(game.next_deal(), [having_seen(bot, shown) for bot in bots])
        score += _share_of_the_win(game, side) if match.games else net_points(game.score, side)
        first = first.plus(_calls(game, side))
        for other in side.others:
            second = second.plus(_calls(game, other))
        played.append((side, game))
    score /= len(seatings)
    kept = played if match.keep_worst and score < match.even else []
    return Board(score, first, second, tuple((int(side), str(game)) for side, game in kept))


def _start(match: Match, name: str) -> Game:
    seed = int.from_bytes(hashlib.sha256(f"{match.seed}/{name}".encode()).digest()[:8])
    return Game.start(match.rules, seed=seed)


def _earlier_deals(
    match: Match, acquaintance: int, names: tuple[str, ...], bots: Sequence[Bot], run: str
) -> Sequence[Finished]:
    """The deals that these players have seen each other play, on cards that no board has."""
    if not match.seen:
        return ()
    key = run, match, acquaintance, names
    if (seen := _earlier.get(key)) is None:
        starts = (_start(match, f"earlier/{acquaintance}/{index}") for index in range(match.seen))
        seen = [each for start in starts for each in finished_deals(_play_deal(start, bots))]
        if len(_earlier) >= _MOST_KEPT:
            _earlier.clear()
        _earlier[key] = seen
    return seen


def _share_of_the_win(game: Game, team: Team) -> float:
    """A draw is shared among those who lead, and a game that never ends among all."""
    if game.winner is not None:
        return game.winner is team
    if not game.is_over:
        return 1 / len(game.score)
    return (game.score[team] == max(game.score)) / game.score.count(max(game.score))


def _play_deal(game: Game, bots: Sequence[Bot]) -> Game:
    while (seat := game.turn) is not None:
        legal = game.legal_actions
        game = game.after(legal[0] if len(legal) == 1 else bots[seat].choose(game.view(seat)))
    return game


def _goes_on(game: Game, match: Match) -> bool:
    if not match.games:
        return game.deals_played == 0  # after a redeal
    return not (game.is_over or is_endless(game))


def is_endless(game: Game) -> bool:
    return game.rules.num_deals is None and game.deals_played >= MOST_DEALS_IN_A_GAME


def _calls(game: Game, team: Team) -> Calls:
    made = [deal.outcome for deal in game.deals if deal.outcome and deal.outcome.makers is team]
    return Calls(
        deals=game.deals_played,
        calls=len(made),
        loners=sum(outcome.alone for outcome in made),
        marches=sum(outcome.kind is OutcomeKind.MARCH for outcome in made),
        euchred=sum(outcome.kind is OutcomeKind.EUCHRE for outcome in made),
    )
