import json

import pytest

from euchre import Deal, Seat, coach, records
from euchre.coach import Grade
from tests.coach.positions import play_out
from tests.records.helpers import egn_deal, egn_file, read_json

# South deals and holds the top trumps. Whatever the fifth card was, it is a loner.
SURE = Deal.from_cards(
    ["9c Tc Qc Kc Ac", "9s Ts Js Qs Ks", "Jh Jd Ah Kh 9d", "Ad Kd Qd Td As"],
    "Qh 9h Th Jc",
    dealer=Seat.SOUTH,
)
# With the right bower for its fifth card this hand would be worth a call, and otherwise it is not.
THIN = Deal.from_cards(
    ["Jd Ah Qc Kc Ac", "Kh Qh Js Qs Ks", "Th 9s Ts 9c 9d", "Ad Kd Qd As Jc"],
    "9h Jh Td Tc",
    dealer=Seat.SOUTH,
)


def south_reviewed(deal, call):
    """As most records have it: no hands, and no discard."""
    played = play_out(deal.after("pass", "pass", "pass", call, "discard 9d"))
    document = json.loads(records.write(records.from_deal(played)))
    del document["deals"][0]["initialState"]["playerCards"]
    del document["deals"][0]["phases"][0]["discard"]
    return coach.review_deal(read_json(document).games[0], 0, Seat.SOUTH)


@pytest.mark.slow
def test_an_error_whichever_card_was_discarded_is_graded_and_says_so():
    deal = south_reviewed(SURE, "order")
    note = deal.note_at(3)
    assert (note.grade, str(note.best)) == (Grade.BLUNDER, "order alone")
    assert "an error whichever of 10♥, 9♥, J♣, 9♦ South held" in note.describe()
    assert [each.step for each in deal.ungraded] == [4]


@pytest.mark.slow
def test_a_right_call_whichever_card_was_discarded_is_graded_too():
    note = south_reviewed(SURE, "order alone").note_at(3)
    assert note.grade is None
    assert "This was best whichever of" in note.describe()


@pytest.mark.slow
def test_a_verdict_that_hangs_on_the_discard_is_not_given():
    deal = south_reviewed(THIN, "order")
    assert deal.note_at(3) is None
    assert "With J♥, picking up was right." in deal.ungraded[0].reason.describe()
    assert "passing was right." in deal.ungraded[0].reason.describe()


@pytest.mark.slow
def test_a_line_is_graded_at_its_first_move_and_counts_in_no_rate():
    passed = {"type": "EUCHRE_BIDDING", "calls": ["Pass"], "callAnnotations": {"0": ["Timid."]}}
    lines = {"alternativeLines": [{"branchIndex": 2, "phases": [passed]}]}
    plain, review = (
        coach.review(read_json(egn_file(egn_deal() | more)).games[0], Seat.SOUTH)
        for more in ({}, lines)
    )
    ((number, line),) = review.deals[0].lines_at(2)
    assert (number, str(line.note.played), bool(line.note.grade)) == (1, "pass", True)
    assert review.deals[0].lines_at(3) == []
    assert review.player(Seat.SOUTH) == plain.player(Seat.SOUTH)
    assert "Timid." in coach.review_page(review)
