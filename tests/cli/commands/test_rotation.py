import json


def test_json_has_the_rounds_and_nothing_else(cli):
    result = cli("rotation", "--players", 9, "--rounds", 2, "--json")
    chart = json.loads(result.stdout)
    assert (list(chart), len(chart["rounds"]), result.stderr) == (["rounds"], 2, "")
    assert chart["rounds"][0] == {"tables": [[1, 2, 3, 4], [5, 6, 7, 8]], "out": [9]}


def test_the_full_chart_is_printed_in_words(cli):
    lines = cli("rotation", "--players", 5, "--lang", "nb").stdout.splitlines()
    assert lines[:3] == ["Runde 1", "  Bord 1  1 + 3 mot 2 + 4", "  Står over: 5"]
    assert "Runde 5" in lines


def test_repeats_are_named_beside_the_chart(cli):
    result = cli("rotation", "--players", 4, "--rounds", 4, "--json")
    assert (result.status, len(json.loads(result.stdout)["rounds"])) == (0, 4)
    assert "Partners more than once: 1 and 3" in result.stderr


def test_too_few_players_are_refused(cli):
    result = cli("rotation", "--players", 3)
    assert result.status != 0
    assert "from 4 to 200 players, not 3" in result.stderr
