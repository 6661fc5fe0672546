import pytest

from euchre.clubs.nights import commands, events, roster
from euchre.clubs.nights.kind import NIGHT
from euchre.clubs.nights.settings import Online
from euchre.clubs.online import duplicate, tables
from euchre.clubs.online.director import move_on
from euchre.clubs.scorebook import Place, Reported, Score
from euchre.tables.errors import RefusedError
from euchre.tables.fold import fold
from tests.clubs.nights.running import Running, player


def online(people, *, is_duplicate=False, **settings):
    running = Running(0, online=Online(is_duplicate), **settings)
    for number in range(people):
        running.do(roster.join, f"Name {number}", None, by=player(f"id{number}"))
    return running


def end_round(running):
    score = Score((10, 3), parts=((10, 3),))
    running.append(
        [Reported(at, score, "", 0) for at in running.night.places(running.night.started)]
    )


def bots_in(running, round_number):
    seating = running.night.chart[round_number - 1]
    return sum(running.night.people[number].is_bot for number in seating.seated), seating.out


@pytest.mark.parametrize(
    ("people", "settings", "bots"),
    [
        (1, {}, 3),
        (8, {}, 0),
        (2, {"is_duplicate": True}, 6),
        (5, {"format": "round_robin"}, 3),
        (1, {"format": "knockout", "deals": 0, "target": 10}, 3),
    ],
)
def test_bots_fill_the_tables_so_that_nobody_sits_out(people, settings, bots):
    running = online(people, **settings)
    running.start()
    assert bots_in(running, 1) == (bots, ())


def test_a_latecomer_takes_a_bots_place_after_the_break_and_the_night_ends_by_itself():
    running = online(6, rounds=2)
    running.start()
    running.do(roster.join, "Late", None, by=player("late"))
    assert move_on(running.night, 0) == []
    with pytest.raises(RefusedError, match="still playing"):
        running.start()
    end_round(running)
    assert running.append(move_on(running.night, 100)) == [events.Clocked(160)]
    assert move_on(running.night, 159) == []
    running.append(move_on(running.night, 160))
    assert (bots_in(running, 1), bots_in(running, 2)) == ((2, ()), (1, ()))
    end_round(running)
    assert running.append(move_on(running.night, 200)) == [events.Finished()]
    assert NIGHT.listing(running.night).due is None


def test_whoever_the_organiser_took_off_stays_off_until_brought_back():
    running = online(2)
    running.do(roster.leave, 1, by=player("id0"))
    running.do(roster.leave, 2)
    assert running.do(roster.join, "", None, by=player("id0")) == [events.Returned(1)]
    with pytest.raises(RefusedError, match="taken you off"):
        running.do(roster.join, "", None, by=player("id1"))
    running.do(roster.bring_back, 2)
    assert running.do(roster.join, "", None, by=player("id1")) == []


def test_friends_can_choose_each_other_as_partners():
    running = online(3, format="round_robin")
    running.do(roster.join, "Friend", 1, by=player("friend"))
    with pytest.raises(RefusedError, match="has a partner"):
        running.do(roster.join, "Other", 1, by=player("other"))
    running.start()
    assert running.night.entrants == [(1, 4), (2, 3)]


def test_a_duplicates_tables_get_the_same_deals_and_each_round_others():
    running = online(8, is_duplicate=True)
    running.start()
    one, two, later = (
        fold(tables.opening("0" * 16, running.night, Place(*at))) for at in ((1, 1), (1, 2), (2, 1))
    )
    assert str(one.game) == str(two.game) != str(later.game)
    assert sorted(sitter.name for sitter in one.sitters.values()) == [f"Name {n}" for n in range(4)]
    running.do(commands.finish)
    assert duplicate.is_sealed(running.night, 1)
    assert NIGHT.listing(running.night).due is not None, "its tables are still to be scored"
    end_round(running)
    assert not duplicate.is_sealed(running.night, 1)
    assert duplicate.is_sealed(running.night, 2)
