"""The installed product under a Windows build of Python: `.ci/check-windows` runs this."""

import asyncio
import json
import re
import subprocess
import sys
import time

import psutil
import pytest

from euchre.web.security import addresses
from tests.web.people import Person, is_between, play
from tests.web.servers import ServerThread
from tests.web.study.asking import PATIENCE, ask, review_of

assert sys.platform == "win32"

EUCHRE = (sys.executable, "-m", "euchre")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(autouse=True)
def _own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_DATA_DIR", str(tmp_path / "Bjørn spiller"))
    monkeypatch.setenv("LANGUAGE", "en")


def euchre(*arguments, typed=""):
    run = subprocess.run([*EUCHRE, *arguments], input=typed.encode(), capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    return run.stdout.decode()


def page(person, path):
    """What a browser shows in the end. Under Wine a new process takes long to start."""
    deadline = time.monotonic() + PATIENCE
    while (response := person.get(path, **{"upgrade-insecure-requests": "1"})).status_code == 202:
        assert time.monotonic() < deadline
    return response.text


def test_a_terminal_game_is_left_resumed_and_finished():
    euchre("play", "--seed", "1", "--level", "beginner", typed="1\r\n" * 5)
    output = euchre("play", "--resume", "--lang", "nb", typed="1\r\n" * 1000)
    assert output.splitlines()[-1].startswith("Spillet er slutt")
    assert "Øst" in output


def test_a_closed_pipe_ends_a_command_quietly():
    with subprocess.Popen([*EUCHRE, "play", "--humans", "0", "--level", "random"], **PIPES) as game:
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 141)


def test_advice():
    hand = "høyre bauer, venstre bauer, ♥EKD"
    output = euchre("advise", "--hand", hand, "--upcard", "9h", "--position", "1", "--json")
    assert json.loads(output)["actions"][0]["action"] == "order alone"


def test_the_arena_gives_the_same_on_two_processes_as_on_one():
    def match(jobs):
        flags = ("--deals", "200", "--seed", "1", "--jobs", jobs)
        output = euchre("arena", "strong", "random", *flags)
        return re.search(r"\d\.\d+ ± \d\.\d+", output)[0]

    assert match("2") == match("1")


def test_more_jobs_than_windows_can_wait_for():
    from euchre.lab.workers import open_executor

    with open_executor(100) as executor:
        assert executor.submit(abs, -1).result() == 1


def test_a_served_table_is_played_and_reviewed_at_low_priority():
    with subprocess.Popen([*EUCHRE, "serve", "--port", "0"], **PIPES) as server:
        process = psutil.Process(server.pid)
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline().decode())[0]
            with Person(url) as ada:
                seat = ada.play_solo(name="Åse", level="strong", pace="instant")
                seat.wait_for_turn()
                play([seat], until=is_between)
                assert "Åse" in page(ada, review_of(seat.path))
                assert ask(ada, f"{review_of(seat.path)}/notes?number=1").status_code == 200
            own, *children = (each.nice() for each in (process, *process.children()))
            assert own == psutil.NORMAL_PRIORITY_CLASS
            assert psutil.BELOW_NORMAL_PRIORITY_CLASS in children
        finally:
            for each in (*process.children(), process):
                each.kill()


def test_an_aborted_connection_does_not_close_the_listener(tmp_path, monkeypatch):
    accept, failures = asyncio.IocpProactor.accept, [OSError(None, "gone", None, 64)]

    def accept_after_a_failure(proactor, listener):
        if not failures:
            return accept(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(failures.pop())
        return failed

    monkeypatch.setattr(asyncio.IocpProactor, "accept", accept_after_a_failure)
    server = ServerThread(tmp_path / "tables.sqlite")
    try:
        with Person(server.url) as ada:
            assert ada.get("/").status_code == 200
        assert not failures
    finally:
        server.stop()


def test_the_adapters_can_be_listed():
    assert addresses.unplugged_adapters() <= set(psutil.net_if_addrs()) | set(psutil.net_if_stats())
