import json
from pathlib import Path

import pytest

from euchre import records
from euchre.cli.terminal.saves import SavedGame, read_save
from euchre.rules import Seat
from tests.records.helpers import SAMPLES, egn_deal, egn_file, random_game, summary


@pytest.mark.parametrize(
    ("name", "suffix", "kind"),
    [("trickster.ptn", ".egn", "Game"), ("game.egn", ".EMN", "Match"), ("match.emn", "", "Match")],
)
def test_the_games_stay_the_same(cli, tmp_path, name, suffix, kind):
    target = tmp_path / f"out{suffix}"
    assert cli("convert", SAMPLES / name, target).status == 0
    assert json.loads(target.read_bytes())["fileType"] == f"Euchre {kind} Notation"
    assert summary(records.read_file(target)) == summary(records.read_file(SAMPLES / name))


def test_one_game_of_a_match_is_piped_as_utf_8(cli):
    result = cli("convert", SAMPLES / "match.emn", "-", "--game", 2, encoding="latin-1")
    (game,) = records.read(result.stdout.encode("latin-1")).games
    assert game.players == ("Åse", "Cy", "Bo", "Di")


def test_a_saved_game_is_converted_but_never_over_itself(cli, tmp_path):
    game, path = random_game(3), tmp_path / "saved.json"
    path.write_text(SavedGame(game, (Seat.SOUTH,), "beginner", 1).to_json())
    assert "is the game itself" in cli("convert", path, path).stderr
    assert read_save(path).game == game
    egn = tmp_path / "game.egn"
    assert cli("convert", path, egn).stdout.startswith(f"Wrote {len(game.deals)} deals")
    (recorded,) = records.read_file(egn).games
    assert (recorded.rules, recorded.score) == (game.rules, game.score)


def test_a_match_is_converted_in_place_only_whole(cli, tmp_path):
    path = tmp_path / "match.emn"
    path.write_bytes((SAMPLES / "match.emn").read_bytes())
    assert "is the game itself" in cli("convert", path, path, "--game", 1).stderr
    assert cli("convert", path, path).status == 0
    assert summary(records.read_file(path)) == summary(records.read_file(SAMPLES / "match.emn"))


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (SAMPLES / "match.emn", "old.egn", "EGN holds one"),
        (SAMPLES / "game.egn", "old.ptn", "does not write .ptn"),
        (Path(__file__).parent / "missing.egn", "old.egn", "There is no file"),
        ("-", "old.egn", "a deal would be lost"),
    ],
)
def test_a_failure_leaves_the_old_file(cli, tmp_path, source, name, cause):
    target = tmp_path / name
    target.write_text("old")
    result = cli("convert", source, target, input=json.dumps(egn_file(egn_deal(up="Zz"))))
    assert (result.status, result.stdout) == (2, "")
    assert cause in result.stderr
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(target, "old")]
