import pickle
import subprocess
import sys

import pytest

from euchre import (
    Action,
    Card,
    Deal,
    EuchreError,
    IllegalActionError,
    Phase,
    Rules,
    Seat,
    bots,
    coach,
)
from euchre.coach import Ending
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.estimates import Estimate
from euchre.language import translator
from tests.coach.positions import QUICK, TOP_TRUMPS, advise, decisions, view, words

EVERY_RULE = Rules(
    joker=True,
    defend_alone="any",
    partners_best=True,
    go_under="mixed",
    farmers_hand=True,
    no_trump=True,
    super_euchre=True,
)


def test_a_sure_loner_is_worth_exactly_four_points():
    advice = advise(TOP_TRUMPS, "9h", 1)
    assert words(advice)[0] == "order alone"
    assert (advice.best.points, advice.best.chance_of(Ending.MARCH)) == (4, 1)
    assert advice.option("order").points_gap >= 2
    assert advice.verdict.describe() == "Best: Order up alone."


def test_the_score_is_the_advised_seats_own():
    assert advise(TOP_TRUMPS, "9h", 1, score=(6, 9)).best.win_chance == 1
    assert advise(TOP_TRUMPS, "9h", 1, score=(0, 9)).best.win_chance < 0.5


@pytest.mark.parametrize("seat", Seat)
def test_every_seat_gets_its_own_teams_figures(seat):
    hands = ["9c Tc Qc Kc Ac", "9s Ts Js Qs Ks", "9d Td Qd Kd Th"]
    hands.insert(seat, TOP_TRUMPS)
    deal = Deal.from_cards(hands, "9h Jc As Ad", dealer=seat.partner.left)
    score = (0, 6) if seat.team else (6, 0)
    best = coach.advise(deal.view(seat, score=score), 128).best
    assert (best.points, best.win_chance, best.chance_of(Ending.MARCH)) == (4, 1, 1)


def test_a_loner_that_cannot_gain_is_neither_advised_nor_a_close_call():
    advice = advise(TOP_TRUMPS, "9h", 1, score=(9, 0))
    assert words(advice)[0] == "order"
    assert not advice.option("order alone").is_close
    assert "nothing to gain" in advice.option("order alone").reason.describe()


def test_a_game_of_fixed_length_is_played_for_points():
    advice = advise(TOP_TRUMPS, "9h", 1, rules=Rules(num_deals=8), score=(20, 0), deals_played=7)
    assert advice.by_points
    assert words(advice)[0] == "order alone"
    assert {option.win_chance for option in advice.options} == {1}


def test_equal_cards_share_their_figures_and_the_usual_one_comes_first():
    advice = advise("Ks Qs 9c Tc Ad", "9h", 2, "order, As")
    assert words(advice) == ["Qs", "Ks"]
    assert (advice.options[1].gap, advice.options[1].margin) == (0, 0)
    assert not advice.too_close
    assert "equals" in advice.reason.describe()


def test_actions_that_end_alike_are_too_close_to_call():
    history = "p p p p, call c, 9c Js Jc Tc, Ks Qs As 9s, Th Kh Qh Kd, Jd Qd Td"
    advice = advise("Kc 9h", "Jh", 1, history)
    assert advice.verdict.describe() == "Too close to call between 9♥ and K♣."


def test_a_close_call_never_skips_a_row(monkeypatch):
    gaps = {"Jh": Estimate(0, 0), "Ah": Estimate(0.01, 0.001), "As": Estimate(0.02, 0.1)}
    gaps |= dict.fromkeys(("Kc", "9d"), Estimate(0.3, 0.001))
    monkeypatch.setattr(Analysis, "best", lambda _: Action.parse("Jh"))
    monkeypatch.setattr(Analysis, "chance_gap", lambda _, __, other: gaps[str(other)])
    advice = advise("Jh Ah As Kc 9d", "9h", 1, "order")
    assert words(advice)[:3] == ["Jh", "Ah", "As"]
    assert advice.verdict.describe() == "Best: Play J♥."


def test_points_settle_a_game_that_is_won_either_way():
    # One point wins the game, and no lead can lose it.
    advice = advise("Jh Jd Ah Kh 9h", "9c", 1, "pass, pass, pass, pass, call h alone", score=(9, 0))
    assert {option.win_chance for option in advice.options} == {1}
    assert advice.verdict.describe() == "Best: Play J♥."


def test_whereabouts_respect_the_upcard_and_voids():
    advice = advise("Ks Qs 9c Tc", "Kh", 3, "order, Jh, 9d, Th, 9h, Ad, Td")
    places = {str(place.card): place for place in advice.whereabouts}
    assert list(places)[:4] == ["Jd", "Ah", "Kh", "Qh"]
    assert set(places) == {"Jd", "Ah", "Kh", "Qh", "As", "Ac"}
    assert places["Kh"].seats[Seat.WEST] == 1
    assert places["Jd"].seats[Seat.EAST] == places["Jd"].seats[Seat.SOUTH] == 0
    assert places["As"].out_of_play > 0


def test_more_samples_narrow_the_margin_and_report_progress():
    position, batches = view("Jh Th As Kc 9c", "9h", 1), []
    few, many = coach.advise(position, 128), coach.advise(position, 2000, progress=batches.append)
    assert (sum(batches), many.samples) == (2000, 2016)
    assert max(each.margin for each in many.options) < max(each.margin for each in few.options) / 2


def test_advice_repeats_and_survives_pickling():
    position = view("Jh Th As Kc 9c", "9h", 2)
    advice = coach.advise(position, QUICK)
    assert advice == coach.advise(position, QUICK) == pickle.loads(pickle.dumps(advice))
    assert advice != coach.advise(position, QUICK, seed=1)


@pytest.mark.parametrize(
    ("rules", "seed"),
    [(Rules(), 1), (Rules(num_deals=4, deck_size=32), 2), (EVERY_RULE, 3), (EVERY_RULE, 4)],
)
def test_any_decision_gets_consistent_advice_in_both_languages(rules, seed):
    for position in decisions(rules, seed):
        advice = coach.advise(position, 128)
        assert sorted(words(advice)) == sorted(map(str, position.legal_actions))
        ranks = [each.points if advice.by_points else each.win_chance for each in advice.options]
        assert ranks == sorted(ranks, reverse=True)
        assert (advice.best.gap, advice.best.margin) == (0, 0)
        close = [each.is_close for each in advice.options]
        assert close == sorted(close, reverse=True)
        for option in advice.options:
            assert sum(option.chances) == pytest.approx(1)
            assert 0 <= option.win_chance <= 1
            assert bool(option.reason) == (option is not advice.best)
        assert advice.reason.describe(translator("nb")) not in ("", advice.reason.describe())


@pytest.mark.parametrize(
    ("hand", "upcard", "position", "history", "phase"),
    [
        ("", "B", 4, "", Phase.BLIND_CALL),
        ("Jh Jd Ah Kh As", "B", 4, "call h", Phase.BLIND_ALONE),
        ("9c 9d 9s Ts Tc", "Ah", 1, "", Phase.REDEAL),
        ("9c 9d 9s As Ac", "Ah", 1, "", Phase.GO_UNDER),
        ("Jh 9d 9s As Ac", "Ah", 3, "order alone", Phase.GIVE),
        ("Jh Jd Ks As Ac", "Ah", 2, "order", Phase.DEFEND_ALONE),
    ],
)
def test_the_rare_decisions_are_advised(hand, upcard, position, history, phase):
    advice = advise(hand, upcard, position, history, rules=EVERY_RULE, samples=128)
    assert advice.view.phase is phase
    assert len(advice.options) > 1
    assert advice.reason


def test_the_coach_leaves_the_bots_choice_only_for_a_measured_gain():
    strong = bots.load("strong")
    for position in decisions(Rules(), 5, "strong"):
        advice = coach.advise(position, QUICK)
        usual = advice.option(strong.choose(position))
        if usual.chances != advice.best.chances:
            assert usual.gap > usual.margin / 2


def test_what_cannot_be_advised_is_refused():
    deal = Deal.shuffled(seed=1)
    with pytest.raises(EuchreError, match="turn"):
        coach.advise(deal.view(Seat.EAST))
    with pytest.raises(EuchreError, match="from 1 to 1000000"):
        coach.advise(deal.view(Seat.NORTH), 0)
    with pytest.raises(IllegalActionError):
        advise(TOP_TRUMPS, "9h", 1).option(Card("Jh"))


def test_importing_the_coach_loads_no_engine():
    code = "import sys, euchre.coach; sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
