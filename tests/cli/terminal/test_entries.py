import shutil
from pathlib import Path

import pytest

from euchre.cli.terminal.entries import Request, read_action, read_request
from euchre.cli.terminal.menu import label, menu_actions
from euchre.language import ENGLISH, EuchreError, translator
from euchre.rules import Rules, View

NORWEGIAN = translator("nb")


def position(history, seat, hand="Jd Ah 9s 9d 9c", **rules):
    return View.from_facts(
        seat=seat, dealer=3, upcard="Kh", hand=hand, history=history, rules=Rules(**rules)
    )


FIRST_ROUND = position("", 0)
DEALER = position("pass, pass, pass", 3)
SECOND_ROUND = position("pass, pass, pass, pass", 0, no_trump=True)
STUCK = position(["pass"] * 7, 3, stick_the_dealer=True)
DISCARD = position("order", 3, "Jd Ah 9s 9d 9c Kh")
GO_UNDER = position("", 0, go_under="clean")
DEFEND = position("order, discard", 1, defend_alone="any")
LEAD = position("order, discard", 0)
FOLLOW = position("order, discard, Td", 1)


@pytest.mark.parametrize(
    ("view", "meaning", "spellings"),
    [
        (FIRST_ROUND, "pass", ["1", " 1) ", "1.", "\ufeff1\r", "P", "PASS", "no", "nei"]),
        (FIRST_ROUND, "order", ["2", "order", "Order up", "hearts", "♥️", "yes", "ja", "hjerter"]),
        (FIRST_ROUND, "order alone", ["3", "alone", "order up alone", "h alone", "alene"]),
        (DEALER, "order", ["pick up", "ta opp"]),
        (SECOND_ROUND, "call c", ["c", "♣", "call clubs", "kløver", "KLOEVER", "meld kløver"]),
        (SECOND_ROUND, "call s alone", ["s alone", "spades, alone", "♤ alone", "spar alene"]),
        (SECOND_ROUND, "call n", ["no trump", "nt", "call n", "grand"]),
        (DISCARD, "discard 9c", ["9c", "C9", "9♣", "discard 9c", "nine of clubs", "legg bort 9c"]),
        (GO_UNDER, "go under 9c 9d 9s", ["2", "yes", "9s, 9d, 9c", "go under 9s 9c 9d"]),
        (DEFEND, "decline", ["1", "no", "pass", "decline", "nei takk"]),
        (DEFEND, "defend alone", ["2", "yes", "alone", "defend alone"]),
        (LEAD, "Jd", ["1", "jd", "dJ", "J♦️", "J♢", "play Jd", "jack of diamonds"]),
        (FOLLOW, "9d", ["1", "", "9D"]),
        (FIRST_ROUND, "pass", ["n", "Pass!"]),
        (FIRST_ROUND, "order", ["y", "j", "heart", "call hearts", "call h", "meld hjerter"]),
        (FIRST_ROUND, "order alone", ["go alone", "gå alene", "call h alone", "pick up alone"]),
        (SECOND_ROUND, "call d", ["r", "diamond"]),
        (DEFEND, "defend alone", ["y", "go alone"]),
        (LEAD, "Jd", ["left bower", "venstre bower", "ruterknekt", "J of diamonds", "Jd."]),
        (LEAD, "9s", ["9 of spades", "9 spades", "spar 9", "spar ni"]),
        (DISCARD, "discard 9c", ["9 ♣", "kløver 9"]),
    ],
)
def test_entries_as_people_type_them(view, meaning, spellings):
    for typed in spellings:
        assert str(read_action(typed, view, NORWEGIAN)) == meaning, typed


@pytest.mark.parametrize("t", [ENGLISH, NORWEGIAN])
@pytest.mark.parametrize("view", [FIRST_ROUND, DEALER, SECOND_ROUND, DISCARD, GO_UNDER, LEAD])
def test_every_menu_entry_is_taken_by_number_label_and_word(view, t):
    assert set(menu_actions(view)) == set(view.legal_actions)
    for number, action in enumerate(menu_actions(view), start=1):
        for typed in (str(number), label(action, view, t), str(action)):
            assert read_action(typed, view, t) == action


@pytest.mark.parametrize(
    ("view", "typed", "reason"),
    [
        (FIRST_ROUND, "0", "numbers 1, 2, 3"),
        (FIRST_ROUND, "", "numbers 1, 2, 3"),
        (FIRST_ROUND, "spades", "only pass or order up hearts"),
        (SECOND_ROUND, "hearts", "turned down"),
        (STUCK, "no", "dealer must call"),
        (DISCARD, "Kh", "must keep the upcard"),
        (LEAD, "As", "do not hold A♠"),
        (LEAD, "ace of spades", "do not hold A♠"),
        (LEAD, "right bower", "do not hold J♥"),
        (LEAD, "j", "ambiguous"),
        (SECOND_ROUND, "n", "a pass or no trump"),
        (LEAD, "banana", "'banana' is not a card or a choice"),
        (FOLLOW, "Jd", "J♦ is the left bower"),
    ],
)
def test_a_wrong_entry_is_explained(view, typed, reason):
    with pytest.raises(EuchreError, match=reason):
        read_action(typed, view, ENGLISH)


def test_requests_are_taken_in_english_too():
    assert read_request(" Angre ") is read_request("UNDO") is Request.UNDO
    assert read_request("?") is Request.HELP
    assert read_request("猫") is None


def test_a_norwegian_kd_plays_no_card_from_a_hand_that_holds_both(cli, tmp_path):
    saved = shutil.copy(Path(__file__).with_name("kd.json"), tmp_path)
    output = cli("play", saved, "--lang", "nb", input="kd\nkløver dame\n").stdout
    assert "Er 'kd' ruter konge eller kløver dame?" in output
    assert ".call-s.Qc" in Path(saved).read_text()
