from collections import Counter

import pytest

from euchre.coach.principles import Theme
from euchre.tables.errors import RefusedError
from euchre.tables.identity import Player
from euchre.tables.practice.bank import Difficulty
from euchre.tables.practice.drills import Drill

ADA, EVE = (Player(name, frozenset({name})) for name in ("ada", "eve"))


def worked_through(drill, answers, player=ADA):
    """The puzzles that are set, for these answers."""
    results, seen = {}, []
    for is_right in answers:
        if puzzle := drill.next_for(player, results):
            results[puzzle.id] = is_right
            seen.append(puzzle)
    return seen


def test_puzzles_get_harder_with_right_answers_and_easier_with_a_miss():
    seen = worked_through(Drill(), [*[True] * 7, False, False, True])
    levels = ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 2 + ["medium", "easy"]
    assert [puzzle.difficulty for puzzle in seen] == levels


def test_each_player_has_an_order_of_their_own_that_a_reload_keeps():
    assert Drill().next_for(ADA, {}) == Drill().next_for(ADA, {}) != Drill().next_for(EVE, {})


def test_a_drill_sets_all_its_puzzles_once_with_a_few_that_go_the_other_way():
    drill = Drill.named(" Call-Next ")
    seen = worked_through(drill, [True] * 2 * len(drill.puzzles))
    assert len(seen) == len(set(seen))
    assert sorted(each for each in seen if each.principle == "call-next") == sorted(drill.puzzles)
    assert seen[0].principle == "call-next"
    foils = Counter(each.theme for each in seen if each.principle != "call-next")
    assert list(foils) == [Theme.PASSING]
    assert foils.total() < len(seen) / 2


def test_a_theme_and_a_difficulty_can_be_chosen():
    drill = Drill.named("leading", "hard")
    seen = {(each.theme, each.difficulty) for each in worked_through(drill, [False] * 8)}
    assert seen == {(Theme.LEADING, Difficulty.HARD)}
    assert (drill.wider, drill.wider.wider) == (Drill(Theme.LEADING), Drill())


@pytest.mark.parametrize(
    ("words", "message"),
    [(("bridge", ""), "no drill on 'bridge'"), (("", "odd"), "choose from easy, medium, hard")],
)
def test_an_unknown_drill_is_named(words, message):
    with pytest.raises(RefusedError, match=message):
        Drill.named(*words)
