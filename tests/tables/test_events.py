import json
from pathlib import Path
from typing import get_args

import pytest

from euchre.rules import Rules
from euchre.tables import events
from euchre.tables.errors import RefusedError
from euchre.tables.fold import fold

#: Written by release 0.1. Never edit it: every later release must read it.
STORED = [
    json.loads(line)
    for line in Path(__file__).with_name("log-version-1.jsonl").read_text("utf-8").splitlines()
]


def test_a_stored_log_still_opens():
    state = fold(map(events.decode, STORED))
    assert (state.status, state.game.score, state.pace) == ("over", (0, 4), "slow")
    assert [state.sitters[seat].name for seat in (0, 2)] == ["Bjørn", "Ada"]
    assert [shuffle.deck(state.options.rules)[20] for shuffle in state.shuffles] == [
        deal.upcard for deal in state.game.deals
    ]


def test_every_kind_of_event_survives_storage():
    later_kinds = [
        events.Timed(1_772_000_000.5),
        events.Joined("cat", "Cat", -2),
        events.Claimed("new", 2),
        events.Said("cat", "<3"),
        events.Changed(Rules(form="six"), "casual"),
        *(kind("cat") for kind in (events.Recognised, events.Hosted)),
        *(kind("cat", True) for kind in (events.Muted, events.Removed, events.Agreed)),
    ]
    log = [*map(events.decode, STORED), *later_kinds]
    assert {type(event) for event in log} == set(get_args(events.Event))
    assert [events.decode(json.loads(json.dumps(events.encode(event)))) for event in log] == log


def test_events_are_written_as_the_first_release_wrote_them():
    created, *later = STORED
    assert [events.encode(events.decode(stored)) for stored in later] == later
    assert created["options"].items() <= events.encode(events.decode(created))["options"].items()


def created_with(**options):
    return {**STORED[0], "options": {**STORED[0]["options"], **options}}


@pytest.mark.parametrize("purpose", ["", "replay", "daily 2026-03-01"])
def test_a_purpose_keeps_its_stored_text(purpose):
    event = events.decode(created_with(purpose=purpose))
    assert events.encode(event)["options"]["purpose"] == purpose


@pytest.mark.parametrize(
    "stored",
    [
        {**STORED[0], "version": 2},
        {"kind": "wagered"},
        {**STORED[1], "stake": 5},
        created_with(stake=5),
        created_with(rules={"wagers": True}),
        created_with(purpose="tournament 7"),
    ],
)
def test_a_log_from_a_newer_release_is_refused(stored):
    with pytest.raises(RefusedError, match="newer release"):
        events.decode(stored)


@pytest.mark.parametrize(
    "stored",
    [
        None,
        [],
        {},
        {"kind": []},
        {"kind": "sat"},
        {**STORED[1], "seat": "two"},
        {"kind": "acted", "seat": 2, "action": "Jh"},
        {"kind": "covered", "seat": 3},
        {"kind": "undone"},
        STORED[0],
    ],
)
def test_a_damaged_log_is_called_so(stored):
    with pytest.raises(RefusedError, match="damaged"):
        fold(map(events.decode, [STORED[0], stored]))
