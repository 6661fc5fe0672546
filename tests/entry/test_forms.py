"""The words of the games for two, three and six, and of Bid Euchre."""

import random

import pytest

from euchre import Action, Card, Deal, EuchreError, Phase, Rules, View, entry
from euchre.language import ENGLISH, translator
from euchre.rules.forms import FORMS
from tests.rules.helpers import random_deal

NORWEGIAN = translator("nb")
BID = Rules(form="bid", low_no_trump=True)
SIX_CARDS = "Jh Jd Ah Ks 9c Tc"


def bidding(history):
    return View.from_facts(
        seat=0, dealer=3, upcard=None, hand=SIX_CARDS, history=history, rules=BID
    )


@pytest.mark.parametrize(
    ("history", "meaning", "spellings"),
    [
        ("", "bid 4", "bid 4; 4; four; I bid four; 4 tricks; meld 4; fire; by fire stikk"),
        ("", "bid alone", "bid alone; alone; pepper; shoot the moon; alene; meld alene; 6 alone"),
        ("", "pass", "p; n; no bid; nei"),
        ("bid 3, pass, pass, pass", "call c", "clubs; c; k; meld kløver"),
        ("bid 3, pass, pass, pass", "call n", "n; high; no trump; no trump high; grand; høy"),
        ("bid 3, pass, pass, pass", "call low", "low; call low; no trump low; lav; nolo"),
        ("bid alone", "call h", "hearts; hearts alone"),
    ],
)
def test_the_auction(history, meaning, spellings):
    for typed in spellings.split("; "):
        assert entry.read_action(typed, bidding(history), NORWEGIAN) == Action.parse(meaning), typed


def test_a_bid_needs_its_number():
    with pytest.raises(EuchreError, match="'Bid' is ambiguous: add the number"):
        entry.read_action("Bid", bidding(""))


def test_a_bid_takes_no_suit():
    with pytest.raises(EuchreError, match="Bid without 'Hearts': the top bidder names trump"):
        entry.read_action("4 Hearts", bidding(""))


def test_an_auction_is_told_without_commas():
    seen = entry.view_from(hand=SIX_CARDS, position=2, history="3 p p 4 spades right 9s", rules=BID)
    assert (seen.bid, seen.trump, seen.trick.cards) == (4, "s", Card.parse_many("Js 9s"))


@pytest.mark.parametrize("form", FORMS)
def test_every_action_is_read_from_its_word_and_its_labels(form):
    rng = random.Random(1)
    for _ in range(6):
        played = random_deal(rng, form)
        for step in range(len(played.history)):
            deal = played.truncated(step)
            view = deal.view(deal.turn)
            for action in view.legal_actions:
                assert entry.read_action(str(action), view) == action
                for t in (ENGLISH, NORWEGIAN):
                    label = action.describe(t, by_dealer=view.seat == view.dealer)
                    assert entry.read_action(label, view, t) == action, label
        start = played.truncated(0).view(None)
        actions = [action for _, action in played.view(None).history]
        assert entry.read_history(map(str, actions), start, NORWEGIAN) == actions


@pytest.mark.parametrize(
    ("form", "typed", "score"),
    [
        ("two", "9-6", (6, 9)),
        ("three", "9-6-4", (6, 4, 9)),
        ("six", "9to6", (6, 9)),
        ("four", "9 -6", (9, 6)),
        *(("bid", typed, (-4, -7)) for typed in ("-4 to -7", "−4 −7", "-4--7", "-4, -7")),
        *(("bid", typed, (4, 7)) for typed in ("4-7", "4 - 7")),
    ],
)
def test_you_sit_south_and_your_score_comes_first(form, typed, score):
    rules = Rules(form=form)
    hand, upcard = (SIX_CARDS, None) if form == "bid" else ("Jh Jd Ah Ks 9c", "9h")
    told = entry.read_score(typed, rules)
    seen = entry.view_from(hand=hand, upcard=upcard, position="dealer", score=told, rules=rules)
    assert (seen.seat.name, seen.dealer, seen.score) == ("SOUTH", seen.seat, score)
    assert len(seen.history) == len(rules.seats) - 1
    assert seen.phase in (Phase.FIRST_ROUND, Phase.AUCTION)


def test_seats_and_positions_are_those_of_the_table():
    six, three = Rules(form="six").seats, Rules(form="three").seats
    assert entry.read_seats("north east, SV og sørøst", six) == (six[1], six[4], six[2])
    assert [seat.name for seat in entry.read_seats("north east")] == ["NORTH", "EAST"]
    with pytest.raises(EuchreError, match="'north' is not a seat: choose from West, East, South"):
        entry.read_seat("north", three)
    assert entry.read_position("right of the dealer", 6) == 5
    for typed in ("4", "dealer's partner"):
        with pytest.raises(EuchreError, match="and 3 is the dealer"):
            entry.read_position(typed, 3)


def test_forms_go_by_their_names_in_any_language():
    for name, form in FORMS.items():
        assert entry.read_form(form.title(NORWEGIAN)) == entry.read_form(form.title()) == name
    assert [entry.read_form(each) for each in ("Cutthroat", "seks", "2")] == ["three", "six", "two"]


def test_solve_says_that_it_is_four_handed(cli):
    three_handed = Deal.shuffled(seed=1, rules=Rules(form="three"))
    for arguments in ([three_handed], ["Jh/9c/9d", "--players", 3], ["Jh/9c/9d", "--form", "bid"]):
        assert "only for the usual four-handed game" in cli("solve", *arguments).stderr
