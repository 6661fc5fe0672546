import json

import pytest


def test_a_chart_is_printed(cli):
    page = cli("chart", "--position", "dealer", "--upcard", "9s", "--score", "3-5").stdout
    assert page.startswith("The dealer, with 9♠ up, at 3-5\n")
    assert "Pick up" in page
    assert "one ace, void in clubs" in page


@pytest.mark.slow
def test_the_second_round_has_two_charts_whose_cells_can_be_advised_on(cli):
    charts = json.loads(cli("chart", "--round", 2, "--json").stdout)["charts"]
    assert [each["trump"] for each in charts] == ["d", "s"]
    cell = charts[0]["rows"][-1]["alone"]["weakest"][0]
    advice = json.loads(cli("advise", cell["position"], "--samples", 128, "--json").stdout)
    assert advice["actions"][0]["action"] == "call d alone"


def test_the_grid_of_donations_is_printed(cli):
    lines = cli("chart", "--donate", "--upcard", "Jh").stdout.splitlines()
    at_nine = next(line.split()[1:] for line in lines if line.startswith("9 "))
    assert at_nine[6:] == ["D", "D", "-", "-"]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (("--form", "bid"), "four-handed"),
        (("--round", "third"), "not a round"),
        (("--donate", "--score", "9-6"), "every score"),
        (("--holding", "ace", "--position", "4"), "first and third"),
    ],
)
def test_what_has_no_chart_is_explained(cli, flags, named):
    assert named in cli("chart", *flags).stderr
