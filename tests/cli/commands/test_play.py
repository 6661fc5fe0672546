import json
import re

import pytest

from euchre.cli.terminal.saves import SaveFile, read_save
from euchre.language import translator
from euchre.rules import PRESETS, Rules, Seat

FIRST_CHOICE = "1\n" * 2000
ODD_RULES = (
    "--joker --deck-size 32 --defend-alone any --farmers-hand --ace-no-face --go-under mixed "
    "--partners-best --no-trump --must-hold-trump --num-deals 2"
)


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda file: None)
    return tmp_path / "games"


@pytest.fixture
def play(cli):
    def run(flags="", *more, **options):
        return cli("play", "--level", "beginner", *flags.split(), *more, **options)

    return run


def only_save(games):
    [path] = games.iterdir()
    return read_save(path)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_ends_with_the_score_and_is_kept(play, games, preset):
    result = play(f"--rules {preset} --seed 3", input=FIRST_CHOICE)
    game = only_save(games).game
    assert (result.status, result.stderr) == (0, "")
    assert game.rules == Rules.preset(preset)
    assert result.stdout.splitlines()[-1] == (
        f"Game over: {game.winner.describe()} win {max(game.score)}-{min(game.score)}."
    )
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
@pytest.mark.parametrize(("humans", "lang"), [(1, "en"), (2, "nb")])
def test_every_form_is_played_undone_saved_and_resumed(play, games, form, humans, lang):
    flags = f"--form {form} --humans {humans} --lang {lang} --seed 3 --target-score 4"
    play(flags, input="")
    start = only_save(games)
    assert start.humans[0].name == "SOUTH"
    play(f"--resume --lang {lang}", input="rules\nscore\n1\nundo\n")
    assert only_save(games) == start
    result = play(f"--resume --lang {lang}", input="1\n2\n" * 200)
    game = only_save(games).game
    assert (result.status, result.stderr, game.rules.form, game.is_over) == (0, "", form, True)
    assert game.winner.describe(translator(lang)) in result.stdout.splitlines()[-1]


@pytest.mark.parametrize("typed", ["1", "3"])
def test_a_stuck_dealers_first_entry_is_the_lowest_bid(play, typed):
    result = play("--form bid --stick-the-dealer --humans 4 --seed 1", input=f"1\n1\n1\n{typed}\n")
    assert "1) Bid 3   4) Bid 4" in result.stdout
    assert " bids 3.\n" in result.stdout


def test_a_number_in_the_auction_is_that_many_tricks(play):
    result = play("--form bid --humans 4 --seed 1", input="4\n4\n1\n7\nhearts\n")
    assert "1) Pass   3) Bid 3   4) Bid 4" in result.stdout
    said = re.findall(r"^\w+ (bids .*|passes.|has bid .*|calls .*)$", result.stdout, re.MULTILINE)
    assert said == [
        "bids 4.",
        "has bid 4: you must bid higher, or pass.",
        "passes.",
        "bids all six tricks.",
        "calls hearts as trump.",
    ]


def test_a_game_of_passed_deals_is_a_draw(play):
    result = play("--humans 4 --num-deals 2", input="pass\n" * 16)
    assert result.stdout.splitlines()[-1] == "Game over: a draw, 0-0."


@pytest.mark.parametrize("humans", ["0", "1", "4"])
def test_odd_house_rules_in_norwegian_on_an_ascii_terminal(play, humans):
    flags = f"{ODD_RULES} --humans {humans} --seed 2 --lang nb"
    result = play(flags, input="tips\n" + "hjelp\nregler\nstilling\n2\n1\n" * 90, encoding="ascii")
    assert (result.status, result.stderr) == (0, "")
    assert result.stdout.splitlines()[-1].startswith("Spillet er slutt")
    assert "Oest" in result.stdout
    assert re.search(r"spiller ut (10|[7-9JQKA])[cdhs]\.", result.stdout)


def test_trump_maker_tricks_score_and_hand_are_in_sight(play):
    last_table = play("--seed 1", input="pass\n10s\n").stdout.rpartition("╭")[2]
    assert re.search(r"Score +North-South 0, East-West 0 \(game to 10\)", last_table)
    assert re.search(r"Trump +♠ spades, called by East, alone", last_table)
    assert re.search(r"Tricks +North-South 0, East-West 1", last_table)
    assert re.search(r"Your hand +A♥ Q♣ 10♣ 9♦", last_table)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_follows_no_color(play, monkeypatch, no_color, coloured):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", no_color)
    output = play("--seed 1").stdout
    assert bool(re.search(r"\x1b\[[\d;]*[34]\d[;m]", output)) == coloured


def test_a_wrong_entry_says_why_and_changes_nothing(play, games):
    result = play("--seed 1", input=b"call h\n7\n\n[red]\x1b[2J\xff\n" + b"x" * 9000 + b"\n")
    assert "you can only pass or order up spades" in result.stdout
    assert result.stdout.count("Choose one of the numbers 1, 2, 3") == 2
    assert "> [red]" in result.stdout
    assert "too long" in result.stdout
    assert result.stdout.count("South> ") == 6
    assert "\x1b" not in result.stdout
    assert only_save(games).game.history == ()


def test_a_hint_names_a_choice_and_makes_none(play, games, monkeypatch):
    monkeypatch.setattr("euchre.cli.terminal.session.hint", lambda view, t, **_: [str(view)])
    output = play("--seed 1", input="hint\n").stdout
    game = only_save(games).game
    assert str(game.view(Seat.SOUTH)) in output
    assert game.history == ()


@pytest.mark.parametrize("flags", ["", "--farmers-hand --go-under clean", "--humans 2"])
@pytest.mark.parametrize("kept", [0, 1, 7])
def test_undo_goes_back_one_choice_at_a_time_even_across_deals(play, tmp_path, flags, kept):
    short, undone = tmp_path / "short.json", tmp_path / "undone.json"
    play(f"--seed 4 {flags} --save", short, input="1\n" * kept)
    play(f"--seed 4 {flags} --save", undone, input="1\n" * (kept + 3) + "undo\n" * 3)
    assert read_save(undone) == read_save(short)


def test_undo_at_the_start_says_that_there_is_nothing(play):
    assert "nothing to undo" in play("--seed 1", input="undo\n").stdout


@pytest.mark.parametrize("leaving", ["", "quit\n1\n"])
def test_a_resumed_game_is_the_game_that_would_have_been(cli, games, tmp_path, leaving):
    start = ("play", "--level", "random", "--seed", 5, "--target-score", 5)
    cli(*start, "--save", tmp_path / "whole.json", input=FIRST_CHOICE)
    left = cli(*start, input="1\n" * 4 + leaving)
    assert left.status == 0
    assert left.stdout.endswith(": euchre play --resume\n")
    assert "Game over" in cli("play", "--resume", input=FIRST_CHOICE).stdout
    assert only_save(games) == read_save(tmp_path / "whole.json")


def test_a_new_game_leaves_an_unfinished_one_alone(play):
    play("--seed 1 --joker")
    play("--seed 2 --num-deals 1")
    assert "Game over" in play("--resume", input=FIRST_CHOICE).stdout
    assert "Rules: Joker." in play("--resume").stdout


def test_resume_names_a_damaged_save_and_takes_the_next(play, games):
    play("--seed 1")
    (games / "zz.json").write_text("{")
    result = play("--resume")
    assert result.status == 0
    assert "zz.json is not a saved game" in result.stderr


def test_a_game_saved_elsewhere_is_resumed_by_name(play, tmp_path):
    path = tmp_path / "my game.json"
    assert "my game.json" in play("--seed 1 --save", path, input="1\n").stdout.splitlines()[-1]
    before = path.read_bytes()
    assert "add --resume" in play("--save", path).stderr
    assert "own rules" in play("--joker", path).stderr
    assert path.read_bytes() == before
    play("--seed 1 --resume", path, input=FIRST_CHOICE)
    assert "is finished" in play("", path).stderr


def test_a_game_that_cannot_be_saved_is_printed_instead(play, monkeypatch):
    def full_disk(file, saved):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(SaveFile, "write", full_disk)
    result = play("--seed 1", input="1\n1\n")
    assert result.status == 2
    assert result.stderr.count("No space left") == 1
    assert json.loads(result.stdout.splitlines()[-1])["format"] == "best-bower-game"


@pytest.mark.parametrize(
    ("typed", "seats"),
    [("2", "S N"), ("west,South", "W S"), ("n, e", "N E"), ("Øst,syd", "E S"), ("s,s", "S")],
)
def test_humans_are_a_count_or_seats(play, games, typed, seats):
    play("--lang nb --humans", typed)
    assert only_save(games).humans == tuple(map(Seat.parse, seats.split()))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--resume", "no unfinished game"),
        ("--humans 5", "from 0 to 4"),
        ("--delay nan", "--delay"),
        ("nowhere.json", "no file or folder nowhere.json"),
    ],
)
def test_refusals(play, games, flags, cause):
    result = play(flags)
    assert (result.status, result.stdout, games.exists()) == (2, "", False)
    assert cause in result.stderr
