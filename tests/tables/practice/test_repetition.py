import json

import pytest

from euchre.tables.practice.repetition import after_answer

START, MINUTE, DAY = 1_800_000_000, 60, 24 * 3600


def intervals(*answers):
    """The wait after each answer, for a player who is always on time."""
    memory, now, waits = None, START, []
    for is_right in answers:
        memory, due = after_answer(memory, is_right, now)
        waits.append(due - now)
        now = due
    return waits


def test_right_answers_space_a_puzzle_out_up_to_a_year():
    waits = intervals(*[True] * 7)
    assert waits[:3] == [2 * DAY, 11 * DAY, 46 * DAY]
    assert waits == sorted(waits)
    assert waits[-1] == 365 * DAY


def test_a_miss_brings_it_back_soon_and_shortens_what_follows():
    *_, third, missed, after = intervals(True, True, True, False, True)
    assert missed == 10 * MINUTE
    assert DAY <= after < third / 4
    assert intervals(False, True) == [10 * MINUTE, DAY]


SOUND = json.loads(after_answer(None, True, START).memory)


@pytest.mark.parametrize(
    "memory",
    [
        "",
        "{",
        "[]",
        "{}",
        json.dumps(SOUND | {"state": 9}),
        json.dumps(SOUND | {"stability": None}),
    ],
)
def test_a_damaged_memory_starts_afresh(memory):
    assert after_answer(memory, True, START) == after_answer(None, True, START)
