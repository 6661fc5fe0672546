import json
import subprocess
import sys

from euchre import bots
from euchre.rules import Deal, Rules, Seat

VIEWS = [Deal.shuffled(Rules(), dealer=Seat.WEST, seed=n).view(Seat.NORTH) for n in range(20)]
REQUESTS = [json.dumps(view.to_dict()) + "\n" for view in VIEWS]


def test_a_seed_fixes_the_answers(cli):
    first, again, other = (
        cli("bot", "--level", "random", "--seed", seed, input="".join(REQUESTS))
        for seed in (1, 1, 2)
    )
    assert (first.status, first.stderr, first.stdout.count("\n")) == (0, "", len(REQUESTS))
    assert first.stdout == again.stdout != other.stdout


def test_the_sample_budget_reaches_the_bot(cli, monkeypatch):
    loaded = []
    monkeypatch.setattr("euchre.bots.load", lambda level, **options: loaded.append(options))
    assert cli("bot", "--samples", 50).status == 0
    assert loaded == [{"seed": None, "samples": 50, "tablemates": bots.Tablemates.of_a_bot()}]


def test_answers_each_line_at_once_and_is_quiet_when_the_reader_goes():
    command = [sys.executable, "-m", "euchre", "bot", "--level", "beginner"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, bufsize=0, **pipes) as bot:
        bot.stdin.write(b"\xff\n")
        assert "error" in json.loads(bot.stdout.readline())
        bot.stdin.write(REQUESTS[0].encode())
        assert json.loads(bot.stdout.readline())["action"] in VIEWS[0].to_dict()["legal"]
        bot.stdout.close()
        bot.stdin.write(REQUESTS[0].encode())
        bot.stdin.close()
        assert bot.stderr.read() == b""
