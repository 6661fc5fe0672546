"""A message that is made from the one before must be what a new visitor would be sent."""

import random
from contextlib import suppress
from types import SimpleNamespace

import pytest

from euchre.language import ENGLISH
from euchre.rules import Rules
from euchre.tables import commands, company, events
from euchre.tables.errors import RefusedError
from euchre.tables.live.presence import Attendance
from euchre.tables.live.table import LiveTable
from euchre.tables.timing import Timing
from euchre.web.socket.outgoing import StateMessages
from tests.tables.building import ADA, BEN, CAT, Table

GAMES = {
    "four": Rules(num_deals=2),
    "offers": Rules.preset("british", go_under="mixed", partners_best=True, num_deals=2),
    **{form: Rules(form=form, num_deals=2) for form in ("two", "three", "six", "bid")},
}


def interrupt(table, live, dice):
    """One of the things that happen between moves, if it can."""
    state, seat = table.state, dice.choice(list(table.state.sitters))
    with suppress(RefusedError):
        match dice.randrange(9):
            case 0:
                table.step(commands.undo, ADA)
            case 1 if state.finished_deals:
                table.do(commands.sit, BEN, 0, dice.choice(["Ben", "Robin"]))
            case 2:
                table.append(events.Covered(seat))
            case 3:
                table.append(events.Reclaimed(seat))
            case 4:
                table.do(company.agree_to_hints, dice.choice([ADA, BEN]), True)
            case 5:
                table.do(company.join, CAT, "Cat")
            case 6:
                table.do(commands.set_pace, ADA, dice.choice(["slow", "fast"]))
            case 7:
                live.attendance = Attendance(frozenset({seat}), dice.randrange(2))
            case 8:
                live.mark_stalled()


def changes(table, live, dice):
    """Play a game, and pause at each change."""
    while table.state.status != "over":
        if dice.random() < 0.3:
            interrupt(table, live, dice)
        elif table.state.awaits_deal:
            table.do(commands.deal)
        else:
            table.play(dice.choice(table.state.game.legal_actions))
        live.state = table.state
        yield


def kept_and_fresh(table, dice):
    live = LiveTable("t", table.state, None, SimpleNamespace())
    kept = {each: StateMessages(live, ENGLISH, Timing()) for each in (ADA, BEN)}
    for _ in changes(table, live, dice):
        for player, messages in kept.items():
            yield messages.latest(player), StateMessages(live, ENGLISH, Timing()).latest(player)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_is_kept_goes_stale(name):
    for kept, fresh in kept_and_fresh(Table(GAMES[name], seed=3), random.Random(name)):
        assert kept == fresh


def test_a_player_who_stalls_can_be_covered_until_they_move():
    table = Table(seed=1)
    table.do(commands.sit, BEN, 0, "Ben")
    live = LiveTable("t", table.state, None, SimpleNamespace())
    live.attendance = Attendance(frozenset({0, 2}))
    messages = StateMessages(live, ENGLISH, Timing())
    assert messages.latest(BEN)["can"]["cover"] == []
    live.mark_stalled()
    assert messages.latest(BEN)["can"]["cover"] == [2]
    table.play("pass")
    live.state = table.state
    assert messages.latest(BEN)["can"]["cover"] == []
