from collections import Counter
from dataclasses import replace

import pytest

from euchre.coach.principles import CATALOGUE, Theme, stances
from euchre.rules import Action, Seat, View
from euchre.tables.practice import bank
from euchre.tables.practice.bank import Difficulty
from tools import puzzle_bank

PUZZLES = list(bank.shipped().values())


def test_the_bank_is_large_varied_and_small_on_disk():
    assert len(PUZZLES) >= 1000
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert min(themes[theme] for theme in Theme) >= 20
    difficulties = Counter(puzzle.difficulty for puzzle in PUZZLES)
    assert min(difficulties[difficulty] for difficulty in Difficulty) >= 150
    assert bank.SHIPPED.stat().st_size < 200_000


def test_every_puzzle_names_a_principle_of_its_theme():
    named = {(puzzle.principle, puzzle.theme) for puzzle in PUZZLES}
    assert named <= {(principle.id, principle.theme) for principle in CATALOGUE.values()}


@pytest.mark.slow
def test_every_answer_is_legal_and_keeps_its_principle():
    for puzzle in PUZZLES:
        view = View.parse(puzzle.view)
        answer = view.check(puzzle.answer)
        assert (view.seat, str(view), str(answer)) == (Seat.SOUTH, puzzle.view, puzzle.answer)
        keeps = [each.principle.id for each in stances(view) if answer in each.favoured]
        assert puzzle.principle in keeps, "run tools/puzzle_bank.py label"


@pytest.mark.slow
def test_answers_are_clearly_best_on_samples_of_another_seed():
    """A few of them. `tools/puzzle_bank.py check` tries them all."""
    sample = PUZZLES[:: len(PUZZLES) // 30]
    leads = [
        puzzle_bank.measure(View.parse(each.view), Action.parse(each.answer), seed=77)
        for each in sample
    ]
    assert all(lead.mean > 0 for lead in leads)
    assert sum(lead.least > 0 for lead in leads) >= len(sample) - 1


@pytest.mark.slow
def test_the_command_makes_puzzles_and_finds_a_wrong_answer(tmp_path, capsys):
    path = tmp_path / "bank.csv"

    def run(*words):
        return puzzle_bank.main(["--bank", str(path), *words])

    assert run("add", "--deals", "8") == run("label") == 0
    made = bank.read(path)
    assert len(made) >= 3
    sound = min(made, key=lambda puzzle: list(Difficulty).index(puzzle.difficulty))
    others = map(str, View.parse(sound.view).legal_actions)
    wrong = replace(sound, answer=next(word for word in others if word != sound.answer))
    bank.write(path, [sound, wrong])
    assert run("check") == 1
    assert "Of 2 answers, 1 are best and 1 clearly so." in capsys.readouterr().out
    assert run("check", "--drop") == 0
    assert bank.read(path) == [sound]
