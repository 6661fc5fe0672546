import json

import pytest

from euchre import Card

POSITION = ("--hand", "Jh Jd Ah Kh Qh", "--upcard", "9h", "--position", "2")


@pytest.fixture
def advise(cli):
    return lambda *more, **options: cli("advise", "--samples", 128, *more, **options)


def test_json_lists_each_action_best_first(advise):
    actions = json.loads(advise(*POSITION, "--score", "6-9", "--json").stdout)["actions"]
    best = {key: actions[0][key] for key in ("action", "points", "win_chance", "margin")}
    assert best == {"action": "order alone", "points": 4, "win_chance": 1, "margin": 0}
    assert {each["action"] for each in actions[1:]} == {"order", "pass"}
    assert all(each["margin"] > 0 and each["win_chance"] < 1 for each in actions[1:])


def test_typed_input_and_the_text_form_give_the_same_advice(advise):
    clean = advise(*POSITION, "--history", "pass", "--score", "9-6", "--json").stdout
    typed = ("--hand", "q♥,KH, hA j♦ J♥", "--upcard", " 9H", "--position", 2, "--score", "9 – 6")
    assert advise(*typed, "--json").stdout == clean
    assert advise(json.loads(clean)["position"], "--json").stdout == clean


def test_house_rules_change_the_actions(advise):
    output = advise(*POSITION, "--rules", "canadian", "--json").stdout
    assert [each["action"] for each in json.loads(output)["actions"]] == ["order alone", "pass"]


def test_the_page_has_the_verdict_the_table_and_the_unseen_cards(advise):
    output = advise(*POSITION).stdout
    for part in ("Best: Order up alone.", "+4.00", "±", "Unseen", "10♥"):
        assert part in output
    assert "Best: Be giveren ta opp, og gå alene." in advise(*POSITION, "--lang", "nb").stdout


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (("--hand", "Jh Jh Ah Kh Qh"), "J♥"),
        (("--history", "pass, pass"), "not your turn"),
        (("--history", "call s"), "call s"),
        (("--score", "nine"), "not a score"),
        (("--score", "10-3"), "over"),
        (("--position", "0"), "not a position"),
        (("--samples", "0"), "samples"),
        (("--hand", "Jh", "Jd", "Ah"), "quotation marks"),
        (("view1~standard",), "not both"),
    ],
)
def test_bad_input_is_one_sentence_that_names_the_cause(advise, flags, named):
    result = advise(*POSITION, *flags)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert named in result.stderr


def test_missing_flags_are_named(advise):
    assert advise("--hand", "Jh").stderr == "This command needs --upcard, --position.\n"


def test_the_score_is_read_as_people_write_it(advise):
    for typed in ("9:6", "9 to 6", "9/6"):
        assert "at 9-6." in advise(*POSITION, "--score", typed).stdout


def test_the_low_cards_that_x_may_be_are_compared(cli):
    def said(hand, *more):
        return cli(
            "advise", "--hand", hand, "--upcard", "Qh", "--position", 1, "--samples", 1, *more
        ).stdout

    page = said("Jh Jd Ah x x")
    assert "Your hand: J♥ J♦ A♥ x x" in page
    assert "void in diamonds, spades" in page
    assert "The figures in full are for x = " in page
    answer = json.loads(said("Jh Jd Ah x x", "--json"))
    fillings = answer["wildcards"]["fillings"]
    assert sum(each["share"] for each in fillings) == pytest.approx(1, abs=0.2)
    shown = next(each for each in fillings if each["position"] == answer["position"])
    assert shown["actions"] == answer["actions"]
    assert Card(shown["cards"][0]).symbol in answer["assumption"]
    assert "x =" not in said("Jh 9h 9c 9d 9s")
