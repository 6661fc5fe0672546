"""Saved games of the other forms can be replayed, and are not written as EGN."""

import json

import pytest

from euchre import Game, Rules, bots


@pytest.fixture(params=["two", "three", "six", "bid"])
def game(request):
    game, bot = Game.start(Rules(form=request.param), seed=1), bots.load("beginner", seed=1)
    while not game.is_over:
        turn = game.turn
        game = game.next_deal() if turn is None else game.after(bot.choose(game.view(turn)))
    return game


def test_every_seat_and_score_is_shown(cli, game):
    brief, full = (cli("replay", "-", *more, input=str(game)) for more in ((), ("--full",)))
    assert (brief.stderr, full.stderr) == ("", "")
    assert brief.stdout.splitlines()[-1].startswith(f"{game.winner.describe()} win")
    assert all(seat.describe() in full.stdout for seat in game.rules.seats)
    (summary,) = json.loads(cli("replay", "-", "--json", input=str(game)).stdout)["games"]
    assert tuple(summary["score"]) == game.score


def test_convert_says_that_egn_is_four_handed(cli, game, tmp_path):
    result = cli("convert", "-", tmp_path / "game.egn", input=str(game))
    assert result.stderr.startswith("EGN is only for the usual four-handed game")
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
