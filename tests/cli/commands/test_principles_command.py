import json

import pytest

from euchre.coach.principles import CATALOGUE
from euchre.coach.principles.figures import Measurement


def test_json_lists_every_principle_with_its_figures(cli):
    listed = json.loads(cli("principles", "--json").stdout)["principles"]
    assert [each["id"] for each in listed] == list(CATALOGUE)
    assert all(each["share_right"] >= 0.75 and each["frequency"] > 0 for each in listed)


def test_one_principle_is_explained_with_its_exceptions(cli):
    lines = cli("principles", "Call next", "--lang", "nb").stdout.splitlines()
    assert lines[0] == "Meld søsterfargen"
    assert "Et unntak" in lines


def test_a_misspelt_principle_is_met_with_the_nearest(cli):
    result = cli("principles", "cal-next")
    assert result.status != 0
    assert "The nearest is call-next" in result.stderr


@pytest.mark.slow
def test_measuring_counts_positions_and_saves_the_figures(cli, tmp_path):
    saved = tmp_path / "figures.json"
    cli("principles", "--measure", "--games", 2, "--positions", 3, "--jobs", 1, "--save", saved)
    figures = Measurement.from_json(saved.read_text()).figures
    assert max(each.positions for each in figures.values()) == 3
    common = figures["too-few-trumps"]
    assert common.right > common.wrong
    assert common.cost > 0
    assert common.frequency > 10
