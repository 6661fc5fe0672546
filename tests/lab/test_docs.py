"""Follows docs/programmers/writing-a-bot.md as a reader would."""

import json
import re
import shlex
from pathlib import Path

import pytest

from euchre import Deal
from tests.bots.programs import program

PAGE = (Path(__file__).parents[2] / "docs/programmers/writing-a-bot.md").read_text(encoding="utf-8")
BOT, EPISODE, TRAINED, BATCH = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
[(COMMAND, OUTPUT)] = re.findall(r"```console\n\$ euchre (.*?)\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def _in_a_folder_with_the_bot(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(BOT, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_the_thirty_lines_get_the_result_that_is_shown(cli):
    assert len(BOT.splitlines()) <= 30
    assert cli(*COMMAND.split(), "--jobs", 1).stdout == OUTPUT


def test_the_bot_plays_in_the_terminal_but_is_never_started_by_a_file(cli):
    rules = ("--rules", "british", "--go-under", "mixed", "--partners-best", "--no-trump")
    played = cli("play", "--level", "mybot:MyBot", *rules, "--humans", 0, "--save", "whole.json")
    assert played.status == 0
    assert json.loads(Path("whole.json").read_text(encoding="utf-8"))["finished"]

    assert cli("play", "--level", "mybot.py:MyBot", "--save", "begun.json").status == 0
    refused = cli("play", "begun.json")
    assert (refused.status, "name a bot with --level" in refused.stderr) == (2, True)
    assert cli("play", "begun.json", "--level", "mybot:MyBot").status == 0


def test_a_bot_that_fails_in_the_terminal_leaves_a_game_to_resume(cli, tmp_path):
    bot = program(tmp_path, "sys.exit('no weights')", "count == 9")
    failed = cli("play", "--level", bot, "--humans", 0, "--save", "game.json")
    assert (failed.status, "in the position 'view1~" in failed.stderr) == (2, True)
    assert "  | no weights" in failed.stderr
    hint = failed.stdout.partition("To go on with it: ")[2].splitlines()[0]
    assert shlex.split(hint)[-2:] == ["--level", bot]
    assert cli("play", "game.json", "--level", "beginner").status == 0


def test_the_episode_ends_with_a_reward_for_each_agent(capsys):
    exec(EPISODE, {})
    rewards = dict(line.split() for line in capsys.readouterr().out.splitlines())
    assert len(rewards) == 4
    assert int(rewards["player_0"]) == -int(rewards["player_1"])


def test_a_policy_becomes_a_bot():
    names = {"my_policy": lambda seen: seen["action_mask"].argmax()}
    exec(TRAINED, names)
    assert str(names["Trained"]().choose(Deal.shuffled(seed=1).view(0))) == "pass"


@pytest.mark.slow
def test_random_play_in_a_batch_loses_to_strong(capsys):
    exec(BATCH, {})
    assert float(capsys.readouterr().out) < -1
