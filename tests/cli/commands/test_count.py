import json

import pytest

from euchre.bots.point_count import SHIPPED_COUNT


def test_the_card_has_the_numbers_that_the_arena_plays_by(cli):
    stored = json.loads(SHIPPED_COUNT.read_text("utf-8"))
    assert json.loads(cli("count", "--json").stdout) == stored
    page = " ".join(cli("count").stdout.split())
    call, alone = stored["call"], stored["alone"]
    assert f"Left bower {call['points']['left']} {alone['points']['left']}" in page
    assert f"Second seat {call['needed']['1'][1]} / {alone['needed']['1'][1]}" in page


@pytest.mark.slow
def test_a_count_is_fitted_to_the_network(cli, tmp_path):
    file = tmp_path / "count.json"
    assert "points a deal" in cli("count", "--fit", file, "--deals", 150).stderr
    points = json.loads(file.read_text("utf-8"))["call"]["points"]
    assert points["right"] > points["other_trump"] > points["side_ace"]


def test_a_file_that_cannot_be_written_is_refused_before_the_work(cli, tmp_path):
    assert "is a folder" in cli("count", "--fit", tmp_path).stderr
