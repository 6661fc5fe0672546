"""`euchre serve --share`, against a stand-in for cloudflared."""

import json
import os
import queue
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
import segno

from euchre.cli.commands.serve.sharing import Sharing
from euchre.cli.commands.serve.tunnel import Tunnel
from euchre.language import translator
from tests.web.people import PATIENCE, Person

STAND_IN = Path(__file__).with_name("cloudflared.py")


def link(run):
    return f"https://four-words-run-{run}.trycloudflare.com"


def run_of(folder, number):
    return json.loads((folder / f"run-{number}").read_text())


class Listener:
    def __init__(self):
        self._heard = queue.Queue()

    def opened(self, url):
        self._heard.put(url)

    def is_slow(self):
        self._heard.put("slow")

    def closed(self, cause):
        self._heard.put(f"closed: {cause}")

    def next(self):
        return self._heard.get(timeout=PATIENCE)


@pytest.fixture
def tunnel(tmp_path):
    @contextmanager
    def run(*plan, program=(sys.executable, str(STAND_IN), str(tmp_path)), patience=PATIENCE):
        (tmp_path / "plan").write_text("\n".join(plan))
        listener = Listener()
        with Tunnel(program, 1234, listener, patience=patience, pauses=[0.01]):
            yield listener

    return run


def test_the_link_is_found_among_other_addresses_and_the_program_ends_with_us(tunnel, tmp_path):
    with tunnel("works") as heard:
        assert heard.next() == link(0)
    run = run_of(tmp_path, 0)
    assert run["arguments"] == ["tunnel", "--no-autoupdate", "--url", "http://127.0.0.1:1234"]
    assert not psutil.pid_exists(run["pid"])


def test_a_slow_start_is_told_and_waited_for(tunnel, tmp_path):
    with tunnel("slow", patience=0.01) as heard:
        assert heard.next() == "slow"
        (tmp_path / "go").touch()
        assert heard.next() == link(0)


def test_a_link_without_a_connection_is_doubted(tunnel):
    with tunnel("blocked", patience=0.2) as heard:
        assert {heard.next(), heard.next()} == {link(0), "slow"}


def test_after_a_failure_or_a_death_it_is_started_again(tunnel, tmp_path):
    with tunnel("fails", "dies", "works") as heard:
        assert re.fullmatch("closed: no quick Tunnel.*no such host", heard.next())
        assert heard.next() == link(1)
        (tmp_path / "die").touch()
        assert heard.next() == "closed: Lost the connection to the edge"
        assert heard.next() == link(2)


def test_a_program_that_cannot_start_is_a_cause_too(tunnel, tmp_path):
    with tunnel(program=[str(tmp_path / "gone")]) as heard:
        assert heard.next().startswith("closed: ")


@pytest.mark.slow
def test_a_program_that_will_not_end_is_killed(tunnel, tmp_path):
    with tunnel("stubborn") as heard:
        assert heard.next() == link(0)
    assert not psutil.pid_exists(run_of(tmp_path, 0)["pid"])


def test_the_host_hears_of_each_outage_once_and_of_the_new_link(capsys):
    class Site:
        origins = settings = type("Anything", (), {"password": None})()

    sharing = Sharing(Site, translator("en"))
    sharing.opened(link(0))
    first = capsys.readouterr().out
    assert all(part in first for part in (link(0), "--password", "Cloudflare, who can read it"))
    drawn = [line for line in first.splitlines() if not line.strip(" ▀▄█")]
    rows = [[letter in half for letter in line] for line in drawn for half in ("▀█", "▄█")]
    code = segno.make(link(0), micro=False).matrix_iter(border=2)
    assert rows[:-1] == [list(map(bool, row)) for row in code]

    for _ in range(3):
        sharing.closed("\x1b[2Jno such host")
    down = capsys.readouterr().out
    assert (down.count("no such host"), "\x1b" in down, Site.origins.shared_url) == (1, False, None)
    sharing.opened(link(1))
    assert "send it again" in capsys.readouterr().out
    assert Site.origins.shared_url == link(1)


def test_without_the_program_it_says_where_to_get_it(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = cli("serve", "--share")
    assert result.status == 2
    assert "https://github.com/cloudflare/cloudflared/releases" in result.stderr
    assert "Choose" in cli("serve", "--share", "--public-url", "https://a.example").stderr


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs signals, and a script for a program")
def test_the_command_shares_a_game_and_leaves_nothing_running(tmp_path):
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{STAND_IN}" "{tmp_path}" "$@"\n')
    program.chmod(0o755)
    (tmp_path / "plan").write_text("works")
    command = [sys.executable, "-m", "euchre", "serve", "--share", "--port", "0"]
    variables = os.environ | {"PATH": str(tmp_path), "EUCHRE_DATA_DIR": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=variables, **pipes) as process:
        try:
            own_url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            assert any(link(0) in line for line in process.stdout)
            run = run_of(tmp_path, 0)
            with Person(own_url) as host, Person(run["arguments"][-1], origin=link(0)) as guest:
                path = host.new_table(mode="friends")
                assert host.get(f"{path}/invitation").json()["url"] == link(0) + path
                guest.visit(path).do("sit", seat=0, name="Grandma")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[1] == ""
        finally:
            process.kill()
    assert process.returncode == 0
    assert not psutil.pid_exists(run["pid"])
