import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from euchre import Deal, EuchreError, Game, IllegalActionError, Rules, Seat, coach, records
from euchre.coach import Grade
from euchre.coach.decision.notes import grade_of
from euchre.rules import Team
from tests.coach.positions import TOP_TRUMPS, passed_loner, short_game, short_review, view

# South goes alone in hearts with one loser. West throws away the ace that would have beaten it.
LONER = Deal.parse(
    "deal1~standard~E~9cTcJcQcKc-9sTsJsQsKs-JhJdAhKhKd-AdAcAsTdQd-9hThQh9d"
    "~order-alone.discard-9s.Jh.Ad.9h.Jd.Td.Ts.Ah.Qd.Js.Kh.Ac.Qs.Kd.As.Ks"
)


def without_hands(deal):
    """The deal as most records have it: no hands, and no discard."""
    document = json.loads(records.write(records.from_deal(deal)))
    del document["deals"][0]["initialState"]["playerCards"]
    del document["deals"][0]["phases"][0]["discard"]
    return records.read(json.dumps(document)).games[0]


def test_passing_a_sure_loner_is_a_blunder():
    note = next(iter(short_review()))
    assert (note.seat, note.step, str(note.played), str(note.best)) == (2, 3, "pass", "order alone")
    assert note.grade is Grade.BLUNDER
    assert note.cost > note.margin > 0
    assert note.describe().startswith("Blunder: passing costs")


def test_the_best_action_and_its_equals_cost_nothing():
    position = view("Ks Qs 9c Tc Ad", "9h", 2, "order, As")
    assert {(note.cost, note.grade) for note in map(coach.grade, [position] * 2, ["Ks", "Qs"])} == {
        (0, None)
    }
    with pytest.raises(IllegalActionError):
        coach.grade(position, "Ad")


@pytest.mark.parametrize(("played", "equal"), [("10♦", "9♦"), ("9♦", "10♦")])
def test_an_equal_of_the_best_card_is_the_one_that_is_explained(played, equal):
    note = coach.grade(view("Kd Td 9d Ks Qs", "9h", 2, "order, Ad"), played)
    assert note.best == note.played
    assert note.verdict.describe() == f"{played} was best."
    assert equal not in note.reason.describe()


def test_a_loss_within_its_margin_gets_no_grade():
    note = next(iter(short_review()))
    doubtful = replace(note, margin=note.loss * 1.01)
    assert doubtful.grade is None
    assert doubtful.verdict.describe().startswith("Too close to call")


def test_the_margin_of_a_grade_allows_for_the_number_of_rivals():
    note = next(iter(short_review()))
    assert note.margin > note.option.margin


def test_grades_go_by_the_size_of_the_loss():
    assert [grade_of(loss, False) for loss in (0.004, 0.005, 0.015, 0.04)] == [None, *Grade]
    assert [grade_of(loss, True) for loss in (0.05, 0.06, 0.2, 0.5)] == [None, *Grade]


def test_a_fixed_game_is_graded_in_points_even_when_it_is_won():
    position = view(TOP_TRUMPS, "9h", 1, rules=Rules(num_deals=8), score=(20, 0), deals_played=7)
    note = coach.grade(position, "order")
    assert (note.cost, note.grade) == (0, Grade.BLUNDER)
    assert "points" in note.verdict.describe()


def test_hidden_cards_never_change_the_grade_of_a_pass():
    other = passed_loner(others=("9d Td Qd Kd Ks", "9c Tc Qc Th Ac", "9s Ts Js Qs Kc"))
    assert tuple(coach.review(other, Seat.SOUTH)) == short_review().deals[0].notes


@pytest.mark.slow
@pytest.mark.parametrize("is_written", [False, True], ids=["own", "egn"])
def test_hidden_cards_never_change_the_grade_of_a_bid_a_discard_or_a_card(is_written):
    def notes(north, east, west, kitty):
        deal = Deal.from_cards([north, east, "Jh Ah As 9c Kd", west], kitty, Seat.SOUTH)
        deal = deal.after("pass", "pass", "pass", "order", "discard As", "Ac", "Tc", "Qc", "9c")
        record = records.from_deal(deal.after("Ad", "9d", "Td", "Kd", "Ks", "9s", "Ts", "Ah", "9h"))
        game = (records.read(records.write(record)) if is_written else record).games[0]
        return tuple(coach.review(game, Seat.SOUTH))

    one = notes("Tc 9d 9s Jd Kh", "Qc Td Ts Qh Js", "Ac Ad Ks Kc Qs", "9h Th Jc Qd")
    other = notes("Tc 9d 9s Kc Qs", "Qc Td Ts Jc Qd", "Ac Ad Ks Jd Th", "9h Kh Qh Js")
    assert [str(note.played) for note in one] == ["order", "discard As", "Ah", "9h"]
    assert one[1].grade
    assert one == other


def test_a_game_of_our_own_is_reviewed_without_a_transcript(monkeypatch):
    monkeypatch.delattr("euchre.records.native.transcribe")
    assert coach.review(short_game(), seats=()).chances == short_review().chances
    assert coach.review(short_game(), seats=()).deals[1].hindsight


def test_a_deal_that_a_stand_in_played_is_not_the_players():
    review = replace(short_review(), players=("", "", "Ada", ""), stand_ins={(0, 2): "Wren"})
    assert review.player(Seat.SOUTH).notes == review.deals[1].notes
    assert review.player(Seat.SOUTH).deals == 1
    assert "<bdi>Wren</bdi>: Pass" in coach.review_page(review)
    assert "<bdi>Ada</bdi>: Pass" not in coach.review_page(review)


def test_luck_and_skill_add_up_to_the_graph():
    review = short_review()
    chances = review.chances
    assert len(chances) == 3
    for deal, before, after in zip(review.deals, chances, chances[1:], strict=False):
        assert deal.chance_before == pytest.approx(before)
        assert deal.luck(Team(0)) + deal.skill(Team(0)) == pytest.approx(after - before)
        assert deal.luck(Team(1)) + deal.skill(Team(1)) == pytest.approx(before - after)
    assert review.skill(Team(0)) == pytest.approx(-sum(note.cost for note in review))
    assert review.luck(Team(0)) == pytest.approx(sum(deal.luck(Team(0)) for deal in review.deals))


def test_the_error_rate_is_the_loss_of_an_average_deal():
    review = short_review()
    player = review.player(Seat.SOUTH)
    assert player.error_rate == pytest.approx(sum(note.cost for note in review) / 2)
    assert player.bidding >= review.deals[0].notes[0].cost / 2 > player.play
    assert player.count(Grade.BLUNDER) >= 1


def test_hindsight_names_the_card_that_lost_a_trick():
    deal = coach.review_deal(LONER, 0, seats=())
    assert (deal.record.points, deal.hindsight.points) == ((4, 0), (1, 0))
    assert deal.slips == ((3, 1),)
    assert deal.game_at(3).deal.hands == LONER.truncated(3).hands


def test_a_record_is_never_graded_on_cards_that_it_lacks():
    review = coach.review(without_hands(LONER), [Seat.EAST, Seat.SOUTH])
    (deal,) = review.deals
    assert [(each.step, each.seat) for each in deal.ungraded] == [(1, Seat.EAST)]
    assert deal.hands_at(0)[Seat.NORTH] == ()
    assert deal.note_at(0) == coach.grade(LONER.truncated(0).view(Seat.SOUTH), "order alone")
    assert deal.hindsight.points == (1, 0)
    easts = [note for note in review if note.seat is Seat.EAST]
    assert all("discard" in note.assumptions.describe() for note in easts)
    assert review.player(Seat.EAST).ungraded == 1


def test_only_finished_deals_of_a_game_are_reviewed():
    going_on = short_game().next_deal().after("pass")
    assert len(coach.review(going_on, seats=()).deals) == 2
    with pytest.raises(EuchreError, match="no deal 3"):
        coach.review_deal(going_on, 2)
    with pytest.raises(EuchreError, match="no finished deal"):
        coach.review(Game.start(seed=1).after("pass"))


def test_an_executor_gives_the_same_review_with_progress():
    calls = []
    with ThreadPoolExecutor(2) as executor:
        deals = coach.review_deals(
            short_game(), 2, executor=executor, progress=lambda *done: calls.append(done)
        )
        review = pickle.loads(pickle.dumps(coach.Review(tuple(deals))))
    assert list(review) == list(short_review())
    assert calls == [(done, len(calls)) for done in range(1, len(calls) + 1)]
