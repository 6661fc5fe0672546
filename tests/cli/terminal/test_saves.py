import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from euchre.cli.framework.errors import CommandError
from euchre.cli.terminal.saves import MAX_BYTES, SavedGame, SaveFile, read_save
from euchre.rules import Game, Rules, Seat

SAVED = SavedGame(Game.start(seed=1), (Seat.SOUTH,), "beginner", 7)
PASSED, ORDERED = (replace(SAVED, game=SAVED.game.after(word)) for word in ("pass", "order"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def changed(**fields):
    return json.dumps(json.loads(SAVED.to_json()) | fields)


def test_a_save_of_version_1_opens():
    """The file is never to be made again: it stands for what players have on disk."""
    saved = read_save(Path(__file__).with_name("saved-v1.json"))
    assert saved.game.rules == Rules.preset("british")
    assert (saved.humans, saved.level) == ((Seat.SOUTH,), "beginner")
    assert (saved.game.score, len(saved.game.history)) == ((0, 2), 63)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_after_a_text_editor(path, encoding):
    text = json.dumps(json.loads(SAVED.to_json()), indent=2)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert read_save(path) == SAVED


BAD_FILES = {
    "empty": ("", "not a saved game"),
    "cut short": (SAVED.to_json()[:50], "not a saved game"),
    "a list": ("[]", "not a saved game"),
    "too deep": ("[" * 100_000, "not a saved game"),
    "too big": (" " * (MAX_BYTES + 1), "too big"),
    "newer": (changed(version=2, game={}), "newer Best Bower"),
    "wrong type": (changed(level=3), '"level"'),
    "no such seat": (changed(humans=[9]), "9 is not a seat"),
    "bad game": (changed(game="chess"), "damaged"),
}


@pytest.mark.parametrize(("content", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(path, content, cause):
    path.write_text(content)
    with pytest.raises(CommandError, match=rf"game\.json.*{cause}"):
        read_save(path)


def test_two_sittings_of_one_game_keep_a_file_each(path):
    SaveFile(path).write(SAVED)
    first, second = SaveFile(path, resumed=True), SaveFile(path, resumed=True)
    for _ in range(2):
        first.write(PASSED)
        second.write(ORDERED)
    assert {file.name: read_save(file) for file in path.parent.iterdir()} == {
        "game.json": PASSED,
        "game-2.json": ORDERED,
    }


def test_a_failed_write_leaves_the_old_save_and_nothing_else(path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    file = SaveFile(path)
    file.write(SAVED)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        file.write(PASSED)
    assert [read_save(found) for found in path.parent.iterdir()] == [SAVED]


def test_what_a_killed_save_left_is_removed(path):
    for name, file in {"killed": "game", "under-way": "game", "not-ours": "letter"}.items():
        (folder := path.with_name(f".saving-{name}")).mkdir()
        (folder / file).touch()
        if name != "under-way":
            os.utime(folder, (0, 0))
    SaveFile(path).write(SAVED)
    left = {each.name for each in path.parent.iterdir()}
    assert left == {"game.json", ".saving-under-way", ".saving-not-ours"}
