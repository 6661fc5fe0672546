import json

import pytest

from euchre import Game, records
from euchre.engine.styles.choices import choices_in
from euchre.engine.styles.impression import Impression
from euchre.lab.styles.calibration import Claim, bands
from euchre.lab.styles.fitting import fit
from tests.engine.styles.players import deals_with


@pytest.mark.slow
def test_the_fit_finds_that_people_are_timid():
    deals = deals_with((0.5,) * 4, 24)
    people = [
        choices_in(turn for each in deals[start::2] for turn in each.deal.decisions(seat))
        for seat in range(4)
        for start in range(2)
    ]
    assert fit(people).mean("first_round") == pytest.approx(-0.5, abs=0.25)


def test_the_claims_of_one_deal_count_as_one_in_the_margin():
    deals = [[Claim(0.9, number < 80)] for number in range(100)]
    (band,), (repeated,) = bands(deals), bands([claims * 9 for claims in deals])
    assert band[3:] == pytest.approx((0.9, 0.8, 1.96 * 0.04))
    assert repeated.margin == pytest.approx(band.margin)


@pytest.mark.slow
def test_the_command_writes_a_fit_and_judges_it(cli, tmp_path):
    files = [tmp_path / f"{number}.egn" for number in range(2)]
    for path, finished in zip(files, deals_with((0,) * 4, 2), strict=True):
        records.write_file(records.from_game(Game.from_deal(finished.deal)), path)
    result = cli("fit", *files, "--out", tmp_path / "people.json", "--check", "--jobs", 1)
    assert "0%–20%" in result.stdout, result.stderr
    assert Impression.from_dict(json.loads((tmp_path / "people.json").read_text())).deals == 0
