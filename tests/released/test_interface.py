"""A program written against a release keeps working. Things may be added, and none taken away."""

import json
from pathlib import Path

import pytest

from tests.released import interface

RELEASED = json.loads(Path(__file__).with_name("interface-49a3bd3.json").read_bytes())
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def takes_every_old_call(old, new):
    if old is None:
        return True
    if new is None:
        return False
    in_order = [name for name, kind, _ in old if kind in POSITIONAL]
    if [name for name, kind, _ in new if kind in POSITIONAL][: len(in_order)] != in_order:
        return False
    defaults = {name: default for name, _, default in new}
    required = {name for name, kind, default in new if not (default or kind.startswith("VAR"))}
    return required <= {name for name, _, _ in old} and all(
        name in defaults and default in (None, defaults[name]) for name, _, default in old
    )


@pytest.mark.parametrize(
    ("changed", "is_kept"),
    [
        (lambda a, b=1, c=2, *, d=3: None, True),
        (lambda a=0, b=1: None, True),
        (lambda a: None, False),
        (lambda a, b: None, False),
        (lambda a, b=2: None, False),
        (lambda a, *, b=1: None, False),
        (lambda a, c=2, b=1: None, False),
        (lambda a, b=1, *, d: None, False),
    ],
)
def test_the_comparison_notices_a_break(changed, is_kept):
    old = interface.parameters(lambda a, b=1: None)
    assert takes_every_old_call(old, interface.parameters(changed)) is is_kept


def test_every_public_name_takes_the_arguments_that_it_took():
    today = interface.names()
    assert [name for name in RELEASED["names"] if name not in today] == []
    changed = [
        name
        for name, old in RELEASED["names"].items()
        if not takes_every_old_call(old, today[name])
    ]
    assert changed == []


def test_enumerations_keep_their_members_and_the_table_its_four_seats():
    today = interface.enumerations()
    for name, members in RELEASED["enumerations"].items():
        assert [member for member in today[name] if member in members] == members
    for name in ("Seat", "Team", "Suit"):
        assert today[name] == RELEASED["enumerations"][name]


def test_every_command_keeps_its_flags():
    today = interface.flags()
    lost = {name: set(flags) - set(today[name]) for name, flags in RELEASED["flags"].items()}
    assert lost == {name: set() for name in RELEASED["flags"]}


def test_every_route_is_still_there():
    assert set(RELEASED["routes"]) - set(interface.routes()) == set()
