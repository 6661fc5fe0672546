import json

import pytest

from euchre import Deal, Rules, bots, coach
from euchre.coach import Tempers
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.other_tables import other_tables
from euchre.language import translator
from tests.engine.positions import position

LAYDOWN = position("Js Jc As Ks Qs", "")
WEAK = position("Ah Kh 9d Td Qc", "")
FLAGS = "--hand", "Ah Kh 9d Td Qc", "--upcard", "9s", "--position", 1, "--samples", 128


def test_typical_is_the_same_as_saying_nothing():
    assert coach.advise(WEAK, 128, tempers=Tempers(" Typical ")) == coach.advise(WEAK, 128)


def test_bold_opponents_are_euchred_more_often():
    timid, bold = (
        coach.advise(WEAK, 1600, tempers=Tempers(opponents=word)).option("pass")
        for word in ("timid", "bold")
    )
    assert bold.chance_of(coach.Ending.EUCHRE) > timid.chance_of(coach.Ending.EUCHRE)


def test_the_command_says_whom_its_advice_is_for(cli):
    said = json.loads(cli("advise", *FLAGS, "--partner", "timid", "--json").stdout)
    assert (said["partner"], said["opponents"]) == ("timid", "typical")
    page = cli("advise", *FLAGS, "--opponents", "bold", "--lang", "nb").stdout
    assert "en vanlig makker og dristige motstandere" in page


def test_only_the_four_handed_game_has_tempers():
    deal = Deal.shuffled(Rules(form="two"), seed=1)
    with pytest.raises(ValueError, match="only for the usual four-handed game"):
        coach.advise(deal.view(deal.turn), tempers=Tempers(opponents="bold"))


def test_a_laydown_is_best_at_any_table():
    assert not coach.advise(LAYDOWN, 256).caveat


def test_what_is_clearly_better_elsewhere_is_found_there():
    analysis = Analysis(LAYDOWN, seed=0)
    analysis.extend(256)
    found = list(other_tables(analysis, LAYDOWN.check("order"), seed=0))
    assert [each.role for each in found] == ["partner", "opponents"]
    assert {(str(each.better.action), bool(each.tempers)) for each in found} == {
        ("order alone", True)
    }


@pytest.mark.slow
def test_a_caveat_names_a_table_where_the_verdict_really_changes():
    deals = (Deal.shuffled(Rules(), seed=seed).after(*["pass"] * 4) for seed in range(200))
    views = (deal.view(deal.turn) for deal in deals)
    advice = next(each for each in map(coach.advise, views) if each.other_tables)
    other = advice.other_tables[0]
    there = coach.advise(advice.view, 12_800, seed=1, tempers=other.tempers)
    assert (
        there.option(other.better.action).win_chance > there.option(advice.best.action).win_chance
    )
    assert "would be better" in advice.describe()
    assert "bedre" in advice.caveat.describe(translator("nb"))


@pytest.mark.slow
def test_a_review_grades_each_decision_for_that_table():
    deal, bot, tempers = Deal.shuffled(Rules(), seed=1), bots.load("strong"), Tempers("bold")
    while deal.turn is not None:
        deal = deal.after(bot.choose(deal.view(deal.turn)))
    told, usual = (coach.review(deal, 0, tempers=each).deals[0] for each in (tempers, Tempers()))
    assert {note.advice.tempers for note in told.notes} == {tempers}
    assert told.notes[0].advice.options != usual.notes[0].advice.options
