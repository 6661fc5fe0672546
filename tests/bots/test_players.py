import pickle
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from euchre import Deal, EuchreError, View, bots
from euchre.bots.players import BotError, open_player
from euchre.language import translator
from tests.bots.programs import program
from tests.engine.positions import decisions

VIEW = Deal.shuffled(seed=1).view(0)
VIEWS = [deal.view(deal.turn) for deal in decisions(seed=1, deals=12)]


@pytest.mark.parametrize(("name", "samples"), [(" Expert ", 50), ("expert@7", 7), ("beginner", 50)])
def test_a_level_may_have_a_budget_of_its_own(monkeypatch, name, samples):
    monkeypatch.setattr("euchre.bots.players.load", lambda level, **options: (level, options))
    with open_player(name, seed=3, samples=50) as loaded:
        level = name.strip().lower().partition("@")[0]
        assert loaded == (level, {"seed": 3, "samples": samples, "wait": True})


@pytest.mark.parametrize(
    "name",
    [
        "euchre.bots.random_bot:RandomBot",
        f'"{sys.executable}" -m euchre bot --level random --seed 5',
    ],
    ids=["class", "command"],
)
def test_an_outside_bot_plays_as_it_does_inside_even_from_many_threads(name):
    expected = list(map(bots.load("random", seed=5).choose, VIEWS))
    with open_player(name, seed=5) as bot, ThreadPoolExecutor(4) as threads:
        assert list(threads.map(bot.choose, VIEWS)) == expected


@pytest.mark.parametrize(
    ("fault", "code", "cause"),
    [
        ("sys.exit(3)", "crash", "ended with exit status 3"),
        ("time.sleep(60)", "timeout", "no answer within 1 s"),
        ("while True: print(flush=True)", "timeout", "no answer within 1 s"),
        ("while True: print('x' * 999, end='')", "flood", "more than 65536 bytes"),
        (
            'while True: print(\'{"action": "pass"}\')',
            "flood",
            "more than one line for one request, the first being '{",
        ),
        ("print('\\x1b[2J', flush=True); continue", "unreadable", r"'\x1b[2J', which is not JSON"),
        ("print('[' * 60_000, flush=True); continue", "unreadable", "which is not JSON"),
        ("request['legal'] = ['Jh']", "illegal", "'Jh', which is not among the legal actions"),
        ("request['legal'] = [{}]", "illegal", "(pass, order, order alone)"),
        ('print(\'{"error": "lost"}\', flush=True); continue', "error", "failed with 'lost'"),
    ],
)
def test_a_fault_is_reported_with_the_position(tmp_path, fault, code, cause):
    with open_player(program(tmp_path, fault), timeout=1 if code == "timeout" else 30) as bot:
        assert str(bot.choose(VIEW)) == "order alone"
        with pytest.raises(BotError) as failure:
            bot.choose(VIEW)
        assert str(bot.choose(VIEW)) == "order alone", "it is started afresh"
    error = pickle.loads(pickle.dumps(failure.value))
    assert (error.code, View.parse(error.fields["position"])) == (code, VIEW)
    assert cause in str(error)
    assert str(VIEW) in error.describe(translator("nb")) != str(error)


def test_much_on_standard_error_neither_blocks_nor_piles_up(tmp_path):
    fault = "print('x' * 3_000_000, 'last words', file=sys.stderr); sys.exit(1)"
    with open_player(program(tmp_path, fault, "True")) as bot, pytest.raises(BotError) as failure:
        bot.choose(VIEW)
    log = failure.value.fields["log"]
    assert log.split()[-2:] == ["last", "words"]
    assert len(log) < 10_000


def test_what_a_bot_has_started_ends_with_it(tmp_path):
    sleeper = "[sys.executable, '-IS', '-c', 'import time; time.sleep(60)']"
    fault = f"print(subprocess.Popen({sleeper}).pid, file=sys.stderr); request['legal'] = ['?']"
    with open_player(program(tmp_path, fault, "True")) as bot, pytest.raises(BotError) as failure:
        bot.choose(VIEW)
    deadline = time.monotonic() + 10
    while is_running(int(failure.value.fields["log"])):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_class_may_print_and_its_traceback_is_kept(tmp_path, monkeypatch):
    (tmp_path / "chatty.py").write_text(
        "class Chatty:\n"
        "    def choose(self, view):\n"
        "        print('thinking')\n"
        "        return 'PASS' if not view.history else 1 / 0\n"
    )
    monkeypatch.chdir(tmp_path)
    with open_player("chatty:Chatty") as bot:
        assert str(bot.choose(VIEW)) == "pass"
        with pytest.raises(BotError, match="ZeroDivisionError") as failure:
            bot.choose(Deal.shuffled(seed=1).after("pass").view(1))
    assert 'chatty.py", line 4' in failure.value.fields["log"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("exprt", "'exprt' is not a level"),
        ("", "'' is not a level"),
        ('python "unclosed', "No closing quotation"),
        (f'"{__file__}"', "Name a class in"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("fractions:Fraction", "Fraction has no method choose"),
    ],
)
def test_a_name_that_is_no_player_is_refused_at_once(name, cause):
    with pytest.raises(EuchreError, match=cause), open_player(name):
        pass


@pytest.mark.parametrize("stem", ["mybot.v2", "time", "json"])
def test_a_file_may_have_any_name(tmp_path, stem):
    path = tmp_path / f"{stem}.py"
    path.write_text("import time\nclass B:\n    choose = lambda self, view: time.time() and 'pass'")
    with open_player(f"{path}:B") as bot:
        assert str(bot.choose(VIEW)) == "pass"
