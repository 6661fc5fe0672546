from euchre.rules import Rules
from euchre.tables import commands
from euchre.tables.live.autoplay import Chore, next_chore
from euchre.tables.live.presence import Attendance
from euchre.tables.timing import PACES, Timing
from tests.tables.building import ADA, BEN, Table

TIMING = Timing()


def chore(table, *present, watchers=0):
    return next_chore(table.state, Attendance(frozenset(present), watchers), TIMING)


def test_a_bot_pauses_as_long_for_a_forced_move_as_for_a_choice():
    pauses = {True: set(), False: set()}
    for seed in range(10):
        table = Table(Rules(farmers_hand=True), seed=seed)
        while table.state.turn is not None:
            legal = table.state.game.legal_actions
            if table.state.turn != 2 and not table.state.trick_just_ended:
                pauses[len(legal) == 1].add(chore(table, 2))
            table.play(legal[-1])
    assert pauses[True] == pauses[False] == {Chore("move", PACES["normal"].move)}


def test_a_forced_decline_is_played_for_a_person_only_when_nobody_can_time_it():
    table = Table(Rules(farmers_hand=True), seed=1)
    assert table.state.must_decline
    assert chore(table, 2).kind == "move"
    assert chore(table, 2, watchers=1) is None
    table.do(commands.sit, BEN, 1, "Ben")
    assert chore(table, 2).kind == "stall"


def test_the_first_deal_waits_for_a_browser_and_briefly_for_its_randomness():
    table = Table()
    assert chore(table) is None
    assert chore(table, 2) == Chore("deal", TIMING.randomness)
    table.do(commands.contribute, ADA, table.state.upcoming.commitment, "a" * 32)
    assert chore(table, 2) == Chore("deal", 0)


def test_the_next_deal_waits_for_those_present_but_not_for_ever():
    table = Table(seed=1)
    table.do(commands.sit, BEN, 0, "Ben")
    table.finish_deal()
    assert chore(table, 0, 2) is None
    table.step(commands.ready, ADA)
    assert chore(table, 0, 2) == Chore("deal", TIMING.readiness)
    assert chore(table, 2) == Chore("deal", 0)
    table.step(commands.ready, BEN)
    assert chore(table, 0, 2) == Chore("deal", 0)
