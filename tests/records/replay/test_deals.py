"""What follows from one EGN deal, and what is wrong with it."""

import pickle

import pytest

from euchre import records
from euchre.language import translator
from euchre.rules import Action, Card, Seat
from tests.records.helpers import (
    HANDS,
    SAMPLES,
    TRICKS,
    egn_deal,
    egn_file,
    places,
    read_deal,
    read_json,
    swapped,
)

NORTH, EAST, SOUTH, WEST = Seat


def cards(words):
    return tuple(sorted(Card.parse_many(words)))


def test_hands_are_rebuilt_from_the_play():
    deal = read_deal(egn_deal(discard="9c"), initialScore=[4, 7])
    assert (deal.points, deal.score, deal.is_complete) == ((1, 0), (4, 7), True)
    assert deal.known_hands(0) == tuple(map(cards, HANDS))
    assert all(each.view.score == (4, 7) and not each.assumptions for each in deal.decisions())


def test_a_missing_discard_is_not_invented():
    deal = read_deal(egn_deal())
    discard, *plays = deal.decisions(WEST)
    assert (discard.action, discard.view) == (Action.parse("discard"), None)
    assert str(discard.reason) == "The record lacks West's discard."
    assert deal.known_hands(0)[WEST] == cards("Tc Kd As Ts")
    assert plays[0].view.hand == cards("Tc Kd As Ts 9h")
    assert Card("9c") in plays[0].view.unseen
    assert all("lacks West's discard" in str(play.assumptions[0]) for play in plays)
    assert all(each.view and not each.assumptions for each in deal.decisions(SOUTH))
    assert not deal.is_complete


def test_a_missing_discard_follows_from_a_listed_hand():
    assert read_deal(egn_deal(hands=HANDS)).moves[3] == (WEST, Action.parse("discard 9c"))


def test_playing_on_deals_only_the_missing_cards():
    deal = read_deal(egn_deal())
    filled = [deal.playable(0, seed=seed) for seed in range(20)]
    assert {each.hands[:3] for each in filled} == {tuple(map(cards, HANDS[:3]))}
    assert len({each.hands[WEST] for each in filled}) > 1


@pytest.mark.parametrize("bidding", [{}, {"discard": "9h"}])
def test_a_discarded_upcard_is_a_warning_and_an_assumption(bidding):
    tricks = [*TRICKS[:2], ["Jh", "9c", "Th", "Qh"], *TRICKS[3:]]
    deal = read_deal(egn_deal(tricks=tricks, **bidding))
    assert (deal.points, deal.errors) == ((1, 0), ())
    assert places(deal.warnings) == [("upcard_discarded", 1, None, WEST)]
    assert all(each.view and each.assumptions for each in deal.decisions())


RENEGE = [TRICKS[0], ["Kd", "Kc", "Td", "Ad"], TRICKS[2], ["Jd", "Ts", "9d", "Jc"], TRICKS[4]]
LEFT_BOWER_HELD_BACK = [["Th", "Qh", "9s", "9h"], ["Qc", "Jd", "Tc", "Ac"]]
FAULTS = [
    (egn_deal(tricks=RENEGE), "renege", 2, NORTH),
    (egn_deal(tricks=LEFT_BOWER_HELD_BACK), "renege", 1, SOUTH),
    (egn_deal(tricks=swapped({"Qc": "Ks"})), "card_twice", 5, EAST),
    (egn_deal(discard="Qc"), "card_twice", 5, EAST),
    (egn_deal(tricks=swapped({"Qc": "7c"})), "card_not_in_deck", 5, EAST),
    (egn_deal(tricks=swapped({"9h": "Th", "Th": "9h"})), "upcard_misplaced", 3, NORTH),
    (egn_deal(tricks=swapped({"Qc": "Js"}), hands=HANDS), "card_not_held", 5, EAST),
    (egn_deal(hands=[HANDS[0], ["Ac"]]), "card_twice", None, EAST),
    (egn_deal(hands=[[*HANDS[0], "Js"]]), "wrong_hand_size", None, NORTH),
    (egn_deal(tricks=[TRICKS[0][:3], *TRICKS[1:]]), "wrong_trick_size", 1, None),
    (egn_deal(tricks=[*TRICKS, ["Js"]]), "play_after_end", 6, None),
    (egn_deal(["Pass"]), "play_before_trump", 1, None),
    (egn_deal(["Pass", "s"]), "impossible_call", None, EAST),
    (egn_deal(["Pass", "Pass", "Order", "Pass"]), "extra_calls", None, None),
    (egn_deal(["Pass"] * 8, []), "dealer_is_stuck", None, WEST),
    (egn_deal(["Pass"] * 4 + ["h"], []), "suit_turned_down", None, NORTH),
    (egn_deal(["Pass"] * 4 + ["n"], []), "no_trump_off", None, NORTH),
    (egn_deal(aloneDefender=0), "maker_defends", None, None),
    (egn_deal(cardExchanges=[{"receiver": 1, "cards": ["Js"]}]), "impossible_exchange", None, None),
    (egn_deal(up="Xx"), "unknown_trump", None, None),
    (egn_deal(tricks=[["Zz"]]), "unreadable_card", None, None),
    ({"phases": []}, "missing_key", None, None),
    ("HEgO", "damaged_packed_deal", None, None),
]


@pytest.mark.parametrize(("faulty", "code", "trick", "seat"), FAULTS)
def test_a_fault_is_placed_and_the_other_deals_load(faulty, code, trick, seat):
    record = read_json(egn_file(egn_deal(), faulty, egn_deal()))
    first, second, third = record.games[0].deals
    assert places(record.errors)[0] == (code, 2, trick, seat)
    assert (first.points, third.points, first.errors, third.errors) == ((1, 0), (1, 0), (), ())
    assert not any(decision.view for decision in second.decisions())
    assert second.playable(0) is None


def test_a_renege_is_scored_as_played_and_told_in_both_languages():
    deal = read_deal(egn_deal(tricks=RENEGE))
    assert deal.points == (1, 0)
    assert str(deal.errors[0]) == (
        "Deal 1, trick 2, North: A renege: K♣ does not follow diamonds, though the hand holds 9♦."
    )
    assert deal.errors[0].describe(translator("nb")).startswith("Giv 1, stikk 2, Nord: Fargesvik")


def test_an_unfinished_deal_has_no_points_and_leaves_the_score_in_doubt():
    record = read_json(egn_file(egn_deal(tricks=[TRICKS[0], ["Kd"]]), egn_deal()))
    first, second = record.games[0].deals
    assert (first.points, record.errors, record.games[0].score) == (None, (), (1, 0))
    assert str(first.decisions(NORTH)[0].reason) == "The record lacks cards that North held."
    assert "leaves out an earlier deal" in str(second.decisions(NORTH)[0].assumptions[0])


def test_deals_after_the_end_of_the_game_are_scored_but_not_graded():
    record = read_json(egn_file(egn_deal(), egn_deal(), initialScore=[9, 0], finalScore=[10, 0]))
    assert record.games[0].score == (11, 0)
    assert [warning.code for warning in record.warnings] == ["game_over", "final_score_differs"]
    assert "already over" in str(record.games[0].deals[1].decisions()[0].reason)


@pytest.mark.parametrize(
    "changes",
    [
        {"Jh": "R", "Jd": "L", "9s": "Ns", "9d": "nD", "Td": "10♦", "As": " AS "},
        {"Jh": "Jt", "Jd": "Jn", "Ah": "At", "Kd": "Kn"},
        {"Ac": "Ag", "Th": "Tt", "Qh": "Qt", "Jh": "R", "Ah": "At", "9h": "9t", "Ks": "Kh"},
    ],
)
def test_other_spellings_name_the_same_cards(changes):
    assert read_deal(egn_deal(tricks=swapped(changes))).moves == read_deal(egn_deal()).moves


def test_unknown_cards_that_cannot_win_leave_the_points_certain():
    deal = read_deal(egn_deal(tricks=swapped({"Kc": "Xc", "Jc": "Xx"}), discard="9c"))
    assert (deal.points, deal.errors, deal.warnings) == ((1, 0), (), ())
    assert str(deal.moves[-1].action) == "Ts"
    assert all(decision.view for decision in deal.decisions(SOUTH))
    assert not any(decision.view for decision in deal.decisions(NORTH))


def test_an_unknown_card_that_could_win_is_a_warning():
    deal = read_deal(egn_deal(tricks=swapped({"Ks": "Xx"})))
    assert deal.points == (1, 0)
    assert places(deal.warnings) == [("winner_assumed", 1, 1, None)]


def test_an_unknown_upcard_is_scored_but_never_shown():
    deal = read_deal(egn_deal(up="Xh"))
    assert (deal.points, deal.positions, deal.decisions()) == ((1, 0), (), ())
    assert places(deal.warnings) == [("upcard_unknown", 1, None, None)]


def test_comments_and_lines_belong_to_their_moves():
    deal = records.read_file(SAMPLES / "game.egn").games[0].deals[0]
    commented = {i: deal.comments(i) for i in range(len(deal.moves)) if deal.comments(i)}
    assert commented == {2: ("[!] Both bowers.",), 4: ("Why not the ace?",)}
    ((start, line),) = deal.lines
    assert start == 4
    assert [str(move.action) for move in line.moves[start:]] == ["Ac", "Jc", "9s", "Tc", "Th"]
    assert line.comments(6) == ("South sheds the loser.",)


def test_a_line_may_branch_within_a_trick():
    main = egn_deal()
    play = {"type": "TRICK_PLAY", "tricks": [["Ts"], ["Qc"]]}
    main["alternativeLines"] = [{"branchIndex": 6, "phases": [play]}]
    ((start, line),) = read_deal(main).lines
    assert (start, line.errors) == (7, ())
    assert line.moves[start:] == ((WEST, Action.parse("Ts")), (EAST, Action.parse("Qc")))


def test_a_record_can_go_to_another_process():
    record = read_json(egn_file(egn_deal(), egn_deal(tricks=RENEGE)))
    copy = pickle.loads(pickle.dumps(record))
    assert copy.games[0].deals[0].decisions()[0] == record.games[0].deals[0].decisions()[0]
    assert places(copy.errors) == places(record.errors)


@pytest.mark.parametrize("keys", [("3", "14"), ("4", "18")])
def test_comments_in_a_lone_hand_may_count_three_or_four_to_a_trick(keys):
    loner = egn_deal(
        tricks=[["Ks", "9s", "As"], ["Kd", "Td", "Ad"], *(t[:2] + t[3:] for t in TRICKS[2:])],
        isAlone=True,
    )
    loner["phases"][1]["playAnnotations"] = {key: ["Here."] for key in keys}
    deal = read_deal(loner)
    assert [str(move.action) for i, move in enumerate(deal.moves) if deal.comments(i)] == [
        "Kd",
        "Qc",
    ]
