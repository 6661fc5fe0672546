"""Which games are rated, and for whom."""

import random

import pytest

from euchre.rules import Rules
from euchre.tables import commands, events
from euchre.tables.purposes import Replay
from euchre.tables.results import result_of
from tests.tables.building import BEN, CAT, Table

NORTH, EAST, SOUTH, WEST = range(4)
EIGHT_DEALS = Rules(num_deals=8, stick_the_dealer=True)


def play(table, deals):
    rng = random.Random(1)
    for _ in range(deals):
        table.do(commands.deal)
        while (seat := table.state.turn) is not None:
            # Nobody goes alone, so every seat has moves in every deal.
            action = rng.choice([each for each in table.state.game.legal_actions if not each.alone])
            table.append(
                events.Acted(int(seat), str(action), seat not in table.state.playing_seats)
            )


def table_with_ben(seat=EAST, **options):
    table = Table(EIGHT_DEALS, **options)
    table.do(commands.sit, BEN, seat, "Ben")
    return table


def test_a_finished_game_between_people_has_their_places():
    table = table_with_ben()
    play(table, 7)
    assert result_of(table.state) is None
    play(table, 1)
    (ours, theirs), result = table.state.game.score, result_of(table.state)
    assert result.form == "four"
    assert result.finishers == [
        (EAST, "ben", 1 + (ours > theirs), True),
        (SOUTH, "ada", 1 + (theirs > ours), True),
    ]


@pytest.mark.parametrize("options", [{"seat": NORTH}, {"purpose": Replay()}])
def test_partners_against_bots_and_replays_are_not_rated(options):
    table = table_with_ben(**options)
    play(table, 8)
    assert result_of(table.state) is None


def test_given_cards_are_not_rated():
    table = table_with_ben(seed=1)
    table.finish_game()
    assert table.state.own_deals(SOUTH)
    assert result_of(table.state) is None


@pytest.mark.parametrize("allows_help", [True, False])
def test_a_move_made_while_there_were_hints_spoils_it(allows_help):
    table = Table(EIGHT_DEALS, allows_help=allows_help)
    play(table, 1)
    table.do(commands.sit, BEN, EAST, "Ben")
    play(table, 7)
    assert (result_of(table.state) is None) == allows_help


@pytest.mark.parametrize("deals", [0, 1])
def test_hints_that_all_agreed_to_spoil_it_even_if_nobody_moved(deals):
    table = table_with_ben()
    table.append(events.Agreed("ada", True), events.Agreed("ben", True))
    play(table, deals)
    table.do(commands.deal)
    table.append(events.Agreed("ada", False))
    table.finish_game()
    assert table.state.own_deals(EAST)
    assert result_of(table.state) is None


@pytest.mark.parametrize(("missed", "is_rated"), [(4, True), (5, False)])
def test_a_latecomer_needs_half_of_the_deals(missed, is_rated):
    table = table_with_ben()
    play(table, missed)
    table.do(commands.sit, CAT, WEST, "Cat")
    play(table, 8 - missed)
    assert ("cat" in [each.player for each in result_of(table.state).finishers]) == is_rated


def test_leaving_escapes_no_loss_and_earns_no_win():
    while True:
        table = table_with_ben()
        play(table, 2)
        table.append(events.Covered(EAST), events.Covered(SOUTH))
        play(table, 6)
        if table.state.game.winner is not None:
            break
    finishers = result_of(table.state).finishers
    assert sorted((each.place, each.counts) for each in finishers) == [(1, False), (2, True)]


def test_somebody_who_never_came_is_no_opponent():
    table = table_with_ben()
    table.append(events.Covered(EAST))
    play(table, 8)
    assert result_of(table.state) is None
