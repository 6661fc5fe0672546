"""One coach for two, three and six players, and for Bid Euchre."""

import random
import re
from functools import cache

import pytest

from euchre import Card, Deal, Game, Rules, coach, records
from euchre.coach import Ending, Grade
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import cards
from euchre.language import translator
from tests.coach.positions import TOP_TRUMPS, advise, play_out, view, words
from tests.rules.helpers import deal_of, random_deal, random_line

FORMS = ("two", "three", "six", "bid")
TWO, THREE, SIX, BID = (Rules(form=form) for form in FORMS)
SECOND_PERSON = re.compile(r"\b(your?|du|deg|dere|din|ditt|dine)\b", re.IGNORECASE)
MAXIM = re.compile("“.*?”|«.*?»")  # a principle's name, whose "you" is any player

pytestmark = pytest.mark.slow  # the other forms have compiled code of their own


@cache
def reviewed(form):
    """A short game whose first deal starts with a pass of the best hand that there is."""
    best = f"{TOP_TRUMPS} Th" if form == "bid" else TOP_TRUMPS
    game = Game.from_deal(play_out(deal_of(form, best).after("pass")), seed=1).next_deal()
    game = game.after(*(action for _, action in play_out(game.deal).history))
    return coach.review(game, 0)


def fact(position, best, other):
    analysis = Analysis(position, seed=0)
    analysis.extend(64)
    return cards.fact(analysis, Card(best), Card(other)).describe()


@pytest.mark.parametrize(
    ("rules", "hand", "best", "points"),
    [
        (TWO, TOP_TRUMPS, "order", 2),
        (THREE, TOP_TRUMPS, "order", 3),
        (SIX, TOP_TRUMPS, "order alone", 5),
        (BID, f"{TOP_TRUMPS} Th", "bid alone", 12),
    ],
    ids=FORMS,
)
def test_a_sure_march_is_worth_what_the_form_pays(rules, hand, best, points):
    advice = advise(hand, "9h" if rules.has_upcard else None, 1, rules=rules)
    assert (words(advice)[0], advice.best.points) == (best, points)
    assert advice.best.chance_of(Ending.MARCH) == 1


@pytest.mark.parametrize("form", ["four", *FORMS])
def test_any_decision_under_any_house_rules_is_explained_to_any_reader(form):
    rng, nb = random.Random(3), translator("nb")
    for deal in (each for _ in range(2) for each in random_line(random_deal(rng, form), rng)):
        if deal.turn is None:
            continue
        advice = coach.advise(deal.view(deal.turn, score=(0,) * len(deal.rules.teams)), 128)
        assert sorted(words(advice)) == sorted(map(str, deal.legal_actions))
        assert advice.reason.describe(nb) not in ("", advice.reason.describe())
        for option in advice.options:
            assert sum(option.chances) == pytest.approx(1)
            said = f"{option.reason.describe()} {option.reason.describe(nb)}"
            assert not SECOND_PERSON.search(MAXIM.sub("", said)), said
            assert deal.turn.partners or "partner" not in said.lower()
            assert deal.rules.has_upcard or not re.search("five tricks|euchre", said)
        assert all(len(each.seats) == len(deal.rules.seats) for each in advice.whereabouts)


def test_a_loner_at_six_is_explained_by_its_five_points():
    reason = advise(TOP_TRUMPS, "9h", 1, rules=SIX).option("order").reason.describe()
    assert reason.startswith("Going alone takes all five tricks 100% of the time, for 5 points")


def test_in_cutthroat_the_other_defender_is_an_ally_until_that_one_would_go_out():
    position = ("Qh Td Qd Kc 9h", "9h", 3, "order, discard 9s, Ts, As")
    level = view(*position, rules=THREE)
    assert fact(level, "9c", "Qh") == "East is winning the trick with A♠, so Q♥ can be saved."
    nearly_out = view(*position, rules=THREE, score=(0, 0, 8))
    assert fact(nearly_out, "9c", "Qh") == "Euchring the maker would win the game for East."


def test_a_call_in_cutthroat_is_warned_of_whom_a_euchre_sends_out():
    def against_ordering(score):
        return str(
            advise("9c Td Qd 9s Ts", "Jh", 1, rules=THREE, score=score).option("order").reason
        )

    assert "A euchre here would win the game for West." in against_ordering((0, 8, 3))
    assert "would win the game" not in against_ordering((0, 7, 3))


def test_an_auction_is_explained_by_how_each_bid_fares():
    advice = advise("Jh Jd Ah 9s Tc 9d", None, 4, "pass, pass, pass", rules=BID, samples=1000)
    assert words(advice)[0] == "bid 3"
    reason = advice.option("bid 5").reason.describe()
    made = 1 - advice.option("bid 5").chance_of(Ending.EUCHRED)
    assert reason.startswith("In hearts the trumps would be J♥, J♦, A♥")
    assert f"Bidding 5 is made {coach.Percent(made).describe()} of the time" in reason
    assert "however low the bid" in reason
    assert "thrown in 100%" in advice.option("pass").reason.describe()


def test_in_low_no_trump_the_lowest_card_is_the_one_that_nothing_beats():
    rules = BID.replace(low_no_trump=True)
    position = view("9h Th 9s Ac 9d Kd", None, 1, "bid 3, pass, pass, pass, call low", rules=rules)
    assert fact(position, "9s", "Ac") == "No card that is still out in spades beats 9♠."


@pytest.mark.parametrize("form", FORMS)
def test_a_game_is_reviewed_and_its_chances_luck_and_skill_add_up(form):
    review = reviewed(form)
    teams = review.rules.teams
    assert review.deals[0].note_at(0).grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert list(map(sum, zip(*map(review.chances_of, teams), strict=True))) == pytest.approx(
        [1] * 3
    )
    assert sum(map(review.skill, teams)) == pytest.approx(0)
    for team in teams:
        assert review.deals[0].chances_of(team)[1] == pytest.approx(
            review.deals[1].chances_of(team)[0]
        )
        assert review.luck(team) == pytest.approx(sum(deal.luck(team) for deal in review.deals))
    page = coach.review_page(review)
    assert page.count('<div class="seat ') == 2 * len(review.rules.seats)
    assert "In hindsight" in page


def test_hindsight_in_cutthroat_has_both_defenders_play_against_the_maker():
    deal = deal_of("three", "Jh Jd Ah Kh Kd", "Ad Ac As Td Qd", "9s Ts Js Qs Ks", kitty="Th")
    played = Card.parse_many("Jh Ad Th Jd Td Ts Ah Qd Js Kh Ac Qs Kd As Ks")
    reviewed = coach.review_deal(deal.after("order", "discard 9s", *played), 0, seats=())
    assert (reviewed.record.points, reviewed.hindsight.points) == ((3, 0, 0), (1, 0, 0))
    assert reviewed.slips == ((3, 1),)


@pytest.mark.parametrize("form", FORMS)
def test_hidden_cards_never_change_a_grade(form):
    one = deal_of(form, "Jh Ah As 9c Kd")
    size, deck = one.rules.hand_size, list(one.deck)
    hidden = [at for at in range(size, len(deck)) if deck[at] is not one.upcard]
    for at, card in zip(hidden, [deck[at] for at in reversed(hidden)], strict=True):
        deck[at] = card
    other = Deal.from_deck(deck, one.dealer, one.rules)

    def notes(deal):
        if not deal.rules.has_upcard:
            deal = deal.after("bid 3", "pass", "pass", "pass", "call h")
        else:
            deal = deal.after("order")
            deal = deal.after(deal.legal_actions[0])
        return list(coach.review(records.from_deal(deal.after("As")).games[0], 0))

    assert one.hands[1] != other.hands[1]
    assert len(notes(one)) >= 2
    assert notes(one) == notes(other)
