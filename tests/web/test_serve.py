"""`euchre serve`, and bare `euchre`."""

import os
import re
import signal
import socket
import subprocess
import sys
import time

import pytest

from euchre.web import server as serving
from euchre.web.site import Settings
from tests.web.people import Person


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


@pytest.mark.skipif(os.name != "posix", reason="needs signals, and a script for a browser")
@pytest.mark.slow
def test_bare_euchre_opens_a_browser_keeps_games_and_stops_quietly(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    browser.chmod(0o755)
    variables = os.environ | {"BROWSER": str(browser), "EUCHRE_DATA_DIR": str(tmp_path / "data")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "euchre"], env=variables, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            with Person(url) as ada:
                ada.play_solo(level="").wait(lambda state: state["table"])
                deadline = time.monotonic() + 20
                while not opened.exists() and time.monotonic() < deadline:
                    time.sleep(0.05)
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=30) == ("", "")
        finally:
            process.kill()
    assert (process.returncode, opened.read_text().strip()) == (0, url)
    assert (tmp_path / "data/tables.sqlite").is_file()


def test_without_a_port_a_taken_one_is_passed_over(monkeypatch, tmp_path, taken_port):
    monkeypatch.setattr(serving, "DEFAULT_PORT", taken_port)
    server = serving.Server(Settings(str(tmp_path / "tables.sqlite")))
    server.run(on_ready=server.stop)
    assert server.port != taken_port


def test_what_stops_it_from_starting_is_one_sentence(cli, tmp_path, taken_port):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database, but precious. " * 20)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        no_server = f"postgresql://ada:hunter2@127.0.0.1:{silent.getsockname()[1]}/euchre"
        for arguments, cause in [
            (["--port", taken_port], f"Cannot listen on 127.0.0.1:{taken_port}"),
            (["--port", 0, "--database", notes], "not a database"),
            (["--port", 0, "--database", notes / "x"], "Cannot open the database"),
            (["--port", 0, "--database", "mysql://x/y"], "SQLite file or a postgresql:// URL"),
            (["--port", 0, "--database", "sqlite://"], "SQLite file or a postgresql:// URL"),
            (["--port", 0, "--database", no_server], "Cannot open the database"),
            (["--public-url", "example.org"], "The public URL must look like"),
        ]:
            result = cli("serve", *arguments)
            assert (result.status, result.stderr.count("\n")) == (2, 1)
            assert cause in result.stderr
            assert "hunter2" not in result.stderr
    assert notes.read_text() == "Not a database, but precious. " * 20
