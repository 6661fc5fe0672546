import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest

from euchre.cli.terminal.saves import read_save
from euchre.lab.arena import Match, play
from euchre.lab.arena.checkpoint import Checkpoint
from euchre.lab.arena.match import net_points
from tests.bots.programs import program

ONE_JOB = ("--jobs", 1)


@pytest.fixture(autouse=True)
def checkpoints(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_DATA_DIR", str(tmp_path))
    return tmp_path / "arena"


def test_reports_games_with_a_margin_and_rates(cli):
    options = ("--games", 10, "--num-deals", 2, "--seed", 1, *ONE_JOB)
    report = json.loads(cli("arena", "beginner", "random", *options, "--json").stdout)
    assert (report["unit"], report["boards"], report["rules"]) == ("games", 10, {"num_deals": 2})
    assert [team["deals"] for team in report["teams"]] == [40, 40]
    text = cli("arena", "beginner", "random", *options).stdout
    assert f"beginner wins {report['mean']:.1%} ± {report['margin']:.1%} of games" in text
    assert f"{report['teams'][1]['euchre_rate']:.1%}" in text


def test_the_sample_budget_reaches_the_bots(cli, monkeypatch):
    from euchre.bots import load

    budgets = {}

    def spy(level, *, samples, **_):
        budgets[level] = samples
        return load("random")

    monkeypatch.setattr("euchre.bots.players.load", spy)
    result = cli("arena", "expert", "strong@9", "--samples", 16, "--deals", 1, *ONE_JOB)
    assert budgets == {"expert": 16, "strong": 9}
    assert "too few for a margin" in result.stdout


def test_a_failed_run_shows_its_results_and_resumes_once_the_bot_is_mended(
    cli, tmp_path, checkpoints
):
    bot = program(tmp_path, "sys.exit('\\x1b[2J' + 'oops')", "count == 60")
    arguments = ("arena", bot, "beginner", "--deals", 30, "--json", *ONE_JOB)
    failed = cli(*arguments)
    report = json.loads(failed.stdout)
    assert (failed.status, report["finished"], report["failure"]["kind"]) == (2, False, "crash")
    assert 0 < report["boards"] < 30
    assert report["failure"]["request"]["legal"]
    assert "| [2Joops" in failed.stderr
    assert "ended with exit status 1, in the position 'view1~" in failed.stderr.splitlines()[-1]

    program(tmp_path)
    resumed = json.loads(cli(*arguments, "--resume").stdout)
    assert resumed == json.loads(cli(*arguments, "--seed", report["seed"]).stdout)
    assert list(checkpoints.iterdir()) == []


@pytest.mark.parametrize("content", ["", "[]", '{"format": "best-bower-arena", "version": 2}'])
def test_a_damaged_checkpoint_is_named(cli, tmp_path, checkpoints, content):
    arguments = ("arena", program(tmp_path, "sys.exit()", "count == 30"), "random", *ONE_JOB)
    cli(*arguments)
    [path] = checkpoints.iterdir()
    path.write_text(content)
    assert f"{path} is damaged" in cli(*arguments, "--resume").stderr


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
@pytest.mark.slow
def test_ctrl_c_ends_the_workers_and_keeps_the_results(cli, checkpoints):
    arguments = ["arena", "beginner", "random", "--json"]
    command = [sys.executable, "-m", "euchre", *arguments, "--deals=1000000", "--jobs=2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as run:
        deadline = time.monotonic() + 60
        while not list(checkpoints.glob("*.json")) and time.monotonic() < deadline:
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        # The pipes close only when every worker has ended too.
        try:
            stdout, stderr = run.communicate(timeout=60)
        except subprocess.TimeoutExpired:
            os.killpg(run.pid, signal.SIGKILL)
            raise
    assert run.returncode == 130
    assert stderr == "The run is unfinished. Add --resume to the same command to go on.\n"
    report = json.loads(stdout)
    more = report["boards"] + 1
    resumed = json.loads(cli(*arguments, "--deals", more, "--resume", *ONE_JOB).stdout)
    assert (resumed["seed"], resumed["boards"]) == (report["seed"], more)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["exprt"], "'exprt' is not a level"),
        (["a+b+c"], "is not a team"),
        (["random", "--deals", 0], "--deals"),
        (["random", "--deals", 5, "--games", 5], "not both"),
        (["random", "--games", 5, "--hurdle", 52], "between 0 and 1"),
        (["random", "--timeout", "nan"], "The timeout must be"),
        (["random", "--samples", -1], "number of samples"),
        (["random", "--resume"], "leave out --resume"),
    ],
)
def test_says_what_is_wrong(cli, arguments, cause):
    result = cli("arena", "beginner", *arguments, *ONE_JOB)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_norwegian_figures_have_a_decimal_comma(cli):
    output = cli("arena", "beginner", "random", "--deals=10", "--jobs=1", "--lang=nb").stdout
    assert re.search(r"\d,\d{3} ± \d,\d{3}", output)
    assert not re.search(r"\d\.\d", output)


def test_a_class_that_cannot_start_has_its_output_and_its_own_traceback_shown(cli, tmp_path):
    path = tmp_path / "broken.py"
    path.write_text("print('no weights')\n[][0]\n")
    lines = cli("arena", f"{path}:Bot", "random", *ONE_JOB).stderr.splitlines()
    assert lines[1:3] == ["  | no weights", "  | Traceback (most recent call last):"]
    assert lines[3].endswith('broken.py", line 2, in <module>')
    assert lines[-1].startswith("Could not start")
    assert len(cli("arena", "no_such_module:Bot", "random", *ONE_JOB).stderr.splitlines()) == 1


def test_a_bots_missing_file_is_named_in_the_users_language(cli):
    said = cli("arena", "no_such_bot.py:Bot", "random", "--lang=nb", *ONE_JOB).stderr
    assert said.endswith(" Det finnes ingen fil eller mappe no_such_bot.py.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
@pytest.mark.slow
def test_a_hung_bot_ends_when_the_command_is_killed(tmp_path):
    fifo = tmp_path / "alive"
    os.mkfifo(fifo)
    bot = program(tmp_path, f"f = open({str(fifo)!r}, 'w', 1); time.sleep(30); print(file=f)")
    command = [sys.executable, "-m", "euchre", "arena", bot, "random", "--jobs=1"]
    with subprocess.Popen(command) as run, fifo.open() as sign_of_life:
        run.terminate()
        assert sign_of_life.read() == ""
    assert run.returncode == -signal.SIGTERM


def test_the_worst_boards_are_saved_for_a_review(cli, tmp_path):
    match = ("arena", "random", "beginner", "--deals", 30, "--seed", 1, *ONE_JOB)
    result = cli(*match, "--worst", tmp_path / "lost", "--json")
    assert json.loads(result.stdout) == json.loads(cli(*match, "--json").stdout)
    assert "10 lost boards are saved" in result.stderr
    saves = [read_save(path) for path in sorted((tmp_path / "lost").iterdir())]
    assert [saved.humans for saved in saves] == [(0, 2), (1, 3)] * 10
    nets = [net_points(saved.game.score, saved.humans[0].team) for saved in saves]
    scores = play(Match("random", "beginner", boards=30, seed=1)).scores
    lowest = sorted(Counter(scores).elements())[:10]
    assert [(one + other) / 2 for one, other in zip(nets[::2], nets[1::2], strict=True)] == lowest
    assert cli("review", tmp_path / "lost" / "worst-01-seating-2.json", *ONE_JOB).status == 0


def test_the_worst_boards_outlast_an_interruption(tmp_path):
    match = Match("random", "beginner", boards=5, keep_worst=2)
    checkpoint, result = Checkpoint(tmp_path, match, seed_was_drawn=False), play(match)
    checkpoint.save(result)
    assert len(result.worst) == 2
    assert checkpoint.load() == result


def test_a_file_is_no_folder_for_the_worst_boards(cli):
    result = cli("arena", "random", "random", "--worst", __file__)
    assert (result.status, "name a folder" in result.stderr) == (2, True)
