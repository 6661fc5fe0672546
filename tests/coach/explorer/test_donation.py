import pytest

from euchre import Card, EuchreError, Rules
from euchre.coach.explorer.donation import (
    Defence,
    Verdict,
    donation_grid,
    read_defence,
    scores_for,
)
from euchre.coach.explorer.spot import Spot

SPOT = Spot(1, Card("Jh"))


def test_one_donates_at_nine_to_six_but_not_with_a_stopper_or_to_lose_the_game():
    rows = donation_grid(SPOT, Defence.NOTHING).rows
    assert rows[9][6].view.score == (9, 6)
    assert rows[9][6].verdict is rows[9][7].verdict is Verdict.DONATE
    assert rows[0][0].verdict is Verdict.PASS
    assert {cell.verdict for row in rows for cell in row[8:]} == {Verdict.PASS}
    assert donation_grid(SPOT, Defence.STOPPER).rows[9][6].verdict is Verdict.PASS


def test_the_hands_are_what_they_are_called():
    hands = {each: " ".join(map(str, each.hand(Spot(3, Card("9s"))))) for each in Defence}
    assert hands[Defence.STOPPER].startswith("Jc Ts ")
    assert hands[Defence.TRUMP].startswith("Ts ")
    assert [hands[each].count("A") for each in Defence] == [0, 0, 1, 2, 0]
    assert "s" not in hands[Defence.NOTHING]


def test_a_long_game_shows_its_end():
    assert scores_for(Spot(1, Card("Jh"), rules=Rules(target_score=21))) == range(10, 21)


def test_what_has_no_grid_is_refused():
    with pytest.raises(EuchreError, match="first and third"):
        scores_for(Spot(2, Card("Jh")))
    with pytest.raises(EuchreError, match="fixed length"):
        scores_for(Spot(1, Card("Jh"), rules=Rules(num_deals=8)))
    assert read_defence("to ess") is read_defence("ACES") is Defence.ACES
    with pytest.raises(EuchreError, match="stopper"):
        read_defence("kings")
