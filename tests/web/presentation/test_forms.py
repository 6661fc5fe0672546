"""The table's state in the forms for two, three and six, and in Bid Euchre."""

import json
import random
import re

import pytest

from euchre.language import ENGLISH, translator
from euchre.rules import FORMS, Deal, Game, OutcomeKind, Phase, Rules
from euchre.web.presentation import table_state
from tests.rules.helpers import random_rules
from tests.web.browser.scenes import view_where

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
PLACES = {
    "two": "bottom top",
    "three": "bottom left right",
    "six": "bottom left upper-left top upper-right right",
    "bid": "bottom left top right",
}


def state_of(view, t=ENGLISH, **options):
    return table_state(view, NAMES[: len(view.rules.seats)], t, **options)


@pytest.mark.parametrize("form", FORMS)
def test_every_position_is_drawn_with_its_legal_actions_and_no_hidden_card(form):
    rng = random.Random(form)
    for _ in range(8):
        game = Game.start(random_rules(rng, form), seed=rng.randrange(10**6))
        while game.turn is not None:
            view = game.view(game.turn)
            state = state_of(view, translator(rng.choice(["en", "nb"])))
            offered = {each["action"] for each in state["choices"] + state["picks"]}
            assert offered == set(map(str, view.legal_actions))
            assert state["prompt"]
            shown = set(re.findall(r'"id": "(\w+)"', json.dumps(state)))
            assert not shown & set(map(str, view.unseen))
            game = game.after(rng.choice(view.legal_actions))
        sheet = [(game.deal.dealer, game.deal.outcome)]
        for seat in (*game.rules.seats, None):
            state = state_of(game.view(seat), sheet=sheet)
            totals = [team["score"] for team in state["teams"]]
            assert state["sheet"][0]["totals"] == state["summary"]["points"] == totals
            assert sorted(totals) == sorted(game.score)


@pytest.mark.parametrize("form", PLACES)
def test_seats_lie_clockwise_from_the_viewer(form):
    deal = Deal.shuffled(Rules(form=form), seed=1)
    for viewer in deal.rules.seats:
        state = state_of(deal.view(viewer))
        seats = state["seats"][viewer:] + state["seats"][:viewer]
        assert [seat["place"] for seat in seats] == PLACES[form].split()
        assert state["rules"][0]["name"] == FORMS[form].title()


def test_in_cutthroat_each_has_a_score_and_both_defenders_win():
    euchred = view_where(
        Rules(form="three"),
        lambda view: view.outcome and view.outcome.kind is OutcomeKind.EUCHRE and view.maker == 0,
        seat=2,
    )
    state = state_of(euchred)
    teams = [(team["name"], team["side"]) for team in state["teams"]]
    assert teams == [("You", "us"), ("Ann", "them"), ("Bo", "other")]
    assert (state["summary"]["title"], state["summary"]["mood"]) == ("Ann was euchred", "won")
    assert re.fullmatch(
        r"You and Bo took \d tricks and scored 2 points each\.", state["summary"]["lines"][-1]
    )


def test_the_auction_and_a_bid_that_fails():
    deal = Deal.shuffled(Rules(form="bid", low_no_trump=True), dealer=3, seed=1).after("bid 4")
    state = state_of(deal.view(1))
    assert (state["upcard"], state["tricks_a_deal"]) == (None, 6)
    assert (state["auction"]["high"], state["auction"]["text"]) == ("4", "Ann")
    assert [choice["label"] for choice in state["choices"]] == ["Pass", "5", "6", "Alone"]
    assert (state["prompt"], state["seats"][0]["said"]) == ("Bid more than 4, or pass", "I bid 4")

    deal = deal.after("bid 6", "pass", "pass", "call low")
    assert state_of(deal.view(1))["trump"]["suit"] == "low"
    while deal.phase is Phase.PLAY:
        deal = deal.after(deal.view(deal.turn).legal_actions[0])
    summary = state_of(deal.view(1))["summary"]
    assert (summary["title"], summary["points"][0]) == ("We fell short", -6)
    assert summary["lines"][1].endswith("and lost 6 points.")
    lost = state_of(deal.view(1, score=(0, -30)))["summary"]
    assert (lost["title"], lost["mood"]) == ("They won the game!", "lost")
    assert lost["lines"][-1] == "We fell to −32, which loses the game."
