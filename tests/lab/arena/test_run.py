import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace

import pytest

from euchre import EuchreError, Rules
from euchre.bots.players import BotError
from euchre.lab.arena import Calls, Match, Result, play, play_in_steps
from euchre.lab.arena.match import partners_in
from euchre.lab.workers import open_executor
from tests.bots.programs import program

MATCH = Match("beginner", "random", boards=40, seed=1)


@pytest.fixture(scope="module")
def whole():
    return play(MATCH)


@pytest.fixture
def scripted(monkeypatch):
    """Lets the names `first` and `last` stand for bots that always take that legal action."""

    class Scripted:
        def __init__(self, name):
            self.index = {"first": 0, "last": -1}[name]

        def choose(self, view):
            return view.legal_actions[self.index]

    opener = "euchre.lab.arena.lineups.open_player"
    monkeypatch.setattr(opener, lambda name, **_: nullcontext(Scripted(name)))


def test_the_better_team_wins_by_what_the_other_loses(whole):
    turned = play(replace(MATCH, first="random", second="beginner"))
    assert (whole.boards, whole.verdict, turned.verdict) == (40, "above", "below")
    assert (turned.mean, turned.margin, turned.first) == (-whole.mean, whole.margin, whole.second)


@pytest.mark.parametrize("games", [False, True])
def test_equal_teams_draw_every_board_since_they_get_the_same_cards(games):
    rules = Rules(farmers_hand=True, ace_no_face=True, joker=True, target_score=5)
    result = play(Match("random+beginner", "beginner+random", boards=3, games=games, rules=rules))
    assert result.scores == {0.5 if games else 0: 3}
    assert result.first == result.second


@pytest.mark.parametrize(
    ("form", "seatings", "swing"), [("two", 2, 2), ("three", 3, 3), ("six", 2, 5), ("bid", 2, 18)]
)
def test_in_every_form_each_side_gets_every_hand(form, seatings, swing):
    level = Match("beginner", "beginner", boards=4, rules=Rules(form=form, target_score=3))
    assert (len(level.seatings()), level.limits) == (seatings, (-swing, swing))
    assert play(level).scores == {0: 4}
    games = replace(level, games=True)
    assert play(games).scores == {games.bar: 4} == {1 / seatings: 4}
    assert play(replace(level, second="random", boards=30)).verdict == "above"


def test_a_team_has_one_name_or_one_for_each_seat():
    assert len(Match("a+b+b", "c", rules=Rules(form="six")).seatings()) == 6
    with pytest.raises(EuchreError, match="or three"):
        Match("a+b", "c", rules=Rules(form="six"))
    with pytest.raises(EuchreError, match="no partners"):
        Match("a+b", "c", rules=Rules(form="three"))


def test_another_seed_gives_other_deals(whole):
    assert play(replace(MATCH, seed=2)).scores != whole.scores


def test_calls_are_counted_for_the_team_that_made_them(scripted):
    result = play(Match("last", "first", boards=20))
    assert (result.first.deals, result.first.calls, result.first.loners) == (40, 40, 40)
    assert result.second == Calls(deals=40)
    assert result.second.rates()["euchre_rate"] is None
    marches, euchred = result.first.marches, result.first.euchred
    assert result.mean * 40 == pytest.approx(4 * marches - 2 * euchred + 40 - marches - euchred)


def test_a_redeal_is_not_a_deal(scripted):
    result = play(Match("last", "first", boards=40, rules=Rules(ace_no_face=True, deck_size=32)))
    assert result.first.deals == result.first.calls == 80


def test_a_game_that_nobody_calls_in_is_drawn(scripted):
    assert play(Match("first", "first", boards=1, games=True)).scores == {0.5: 1}


def test_partners_take_both_seats_on_both_sides():
    assert [(side, "".join(names)) for side, names in Match("a+b", "x").seatings()] == [
        (0, "axbx"),
        (0, "bxax"),
        (1, "xaxb"),
        (1, "xbxa"),
    ]


def test_a_plus_within_a_command_joins_nobody():
    assert partners_in("./c++bot 'a+b' + expert") == ("./c++bot 'a+b'", "expert")
    for team in ("a+b+c", "a+", " "):
        with pytest.raises(EuchreError, match="is not a team"):
            partners_in(team)


def test_processes_give_the_same_result(whole):
    with open_executor(jobs=2) as executor:
        assert play(MATCH, executor) == whole


def test_batches_that_finish_out_of_order_give_the_same_early_stop():
    class Uneven(ThreadPoolExecutor):
        def submit(self, work, match, numbers, run):
            def late():
                time.sleep(0.02 * (numbers.start % 3))
                return work(match, numbers, run)

            return super().submit(late)

    match = replace(MATCH, boards=100_000, stop_early=True)
    result = play(match)
    assert (result.verdict, result.is_finished) == ("above", True)
    assert result.boards < 200
    with Uneven(4) as executor:
        assert play(match, executor) == result


def test_a_hurdle_moves_the_verdict(whole):
    assert replace(whole, match=replace(MATCH, hurdle=3)).verdict == "below"
    assert replace(whole, match=replace(MATCH, hurdle=whole.mean)).verdict == "unclear"


def test_a_match_goes_on_from_any_step(whole):
    part = next(step for step in play_in_steps(Result(MATCH)) if step.boards > 5)
    assert not part.is_finished
    assert list(play_in_steps(part))[-1] == whole


def test_a_failure_leaves_exactly_the_boards_before_it(tmp_path):
    match = replace(MATCH, second=program(tmp_path, "sys.exit(1)", "request['upcard'] == 'Qs'"))
    steps = []
    with ThreadPoolExecutor(2) as executor, pytest.raises(BotError, match="~Qs~"):
        steps.extend(play_in_steps(Result(match), executor))
    done = steps[-1].boards
    assert done > 0
    assert play(replace(match, boards=done)).scores == steps[-1].scores
    with pytest.raises(BotError):
        play(replace(match, boards=done + 1))
