"""The game on a real pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from euchre.cli.terminal.saves import read_save

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")

PRIVATE_SCREEN = re.compile(r"\x1b\[\?1049h.*?\x1b\[\?1049l", re.DOTALL)


class Terminal:
    def __init__(self, process, descriptor):
        self.process, self.descriptor, self.output, self.position = process, descriptor, b"", 0

    def expect(self, text):
        while (found := self.output.find(text.encode(), self.position)) < 0:
            assert select.select([self.descriptor], [], [], 60)[0], self.output
            self.output += os.read(self.descriptor, 65536)
        self.position = found + len(text)

    def answer(self, prompt, line):
        self.expect(prompt)
        os.write(self.descriptor, f"{line}\n".encode())


@contextmanager
def playing(save, *flags):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "euchre", "play", "--level", "beginner", "--delay", "0"]
    process = subprocess.Popen(
        [*command, "--seed", "1", "--save", save, *flags],
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    )
    try:
        yield Terminal(process, ours)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.slow
def test_ctrl_c_saves_the_game(tmp_path):
    with playing(tmp_path / "game.json") as terminal:
        terminal.answer("South> ", "pass")
        terminal.expect("South> ")
        # A signal that comes just before the process starts to read is noticed only afterwards.
        terminal.process.send_signal(signal.SIGINT)
        os.write(terminal.descriptor, b"\n")
        terminal.expect("--resume")
        assert terminal.process.wait(60) == 0
    assert b"Traceback" not in terminal.output
    assert str(read_save(tmp_path / "game.json").game.history[0].action) == "pass"


@pytest.mark.slow
def test_a_killed_game_has_lost_no_choice(tmp_path):
    with playing(tmp_path / "game.json") as terminal:
        terminal.answer("South> ", "order alone")
        terminal.expect("South> ")
    assert read_save(tmp_path / "game.json").game.deal.alone


def test_hands_show_only_after_a_hand_over_and_leave_no_trace(tmp_path):
    with playing(tmp_path / "game.json", "--humans", "south,west") as terminal:
        terminal.expect("South's turn")
        assert b"Your hand" not in terminal.output
        terminal.answer("look away", "")
        terminal.answer("South> ", "pass")
        terminal.answer("West's turn", "")
        terminal.answer("West> ", "quit")
        terminal.expect("--resume")
    output = terminal.output.decode()
    assert [screen.count("Your hand") for screen in PRIVATE_SCREEN.findall(output)] == [1, 1]
    public = PRIVATE_SCREEN.sub("", output)
    assert set(re.findall(r"[0789JQKA][♣♦♥♠]", public)) == {"A♠"}  # the upcard
