import pytest

from euchre import records
from euchre.rules import Card, Rules, Seat
from tests.records.helpers import SAMPLES, egn_deal, places, read_deal, summary

TEXT = (SAMPLES / "trickster.ptn").read_text("utf-8")
FIRST, SECOND = TEXT.split("\n\n")
OPTION = r"\"noWatching\":true"


def only_deal(text):
    (game,) = records.read(text).games
    (deal,) = game.deals
    return deal


def test_records_that_follow_on_make_one_game():
    record = records.read(TEXT)
    (game,) = record.games
    assert record.errors == record.warnings == ()
    assert game.rules == Rules(stick_the_dealer=True, partners_best=True, go_under="mixed")
    assert (game.players, game.date) == (("Åse", "Bo", "Cy", "Di"), "2026-03-14T19:30:00Z")
    assert [(deal.score, deal.points) for deal in game.deals] == [
        ((3, 2), (1, 0)),
        ((4, 2), (0, 4)),
    ]


def test_records_that_do_not_follow_on_are_separate_games():
    assert [game.score for game in records.read(f"{SECOND}\n{FIRST}").games] == [(4, 6), (4, 2)]


def test_fixed_columns_are_put_in_the_order_of_play():
    assert only_deal(FIRST).moves[4:] == read_deal(egn_deal(discard="9c")).moves


def test_going_under_and_partners_best():
    deal = only_deal(SECOND)
    assert [str(move.action) for move in deal.moves[:9]] == [
        *("decline", "go under 9d Th 9s", "pass", "pass", "pass", "pass"),
        *("call s alone", "give Ah", "discard 9h"),
    ]
    assert deal.is_complete
    assert deal.decisions(Seat.EAST)[-1].view.gift is Card("Ah")


def test_an_old_export_and_a_pasted_one_are_the_same():
    old = TEXT.replace("% PTN", "% PBN").replace('\\"', '"').replace('00"]', '00"')
    pasted = "Look at this:\n```\n" + TEXT.replace("♥", "♥\ufe0f") + "```\nWhat a hand!"
    assert summary(records.read(old)) == summary(records.read(TEXT))
    assert summary(records.read(pasted)) == summary(records.read(TEXT))


def test_unknown_hands_and_a_half_played_trick():
    text = FIRST.replace("Q.T.9.AK K.Q.T.QJ", "- -").partition("D9 DT")[0] + "D9 - - DK"
    deal = only_deal(text)
    assert (deal.points, deal.errors, deal.score) == (None, (), (4, 2))
    assert [str(move.action) for move in deal.moves[-2:]] == ["Kd", "9d"]
    assert {each.seat for each in deal.decisions() if each.view} == {Seat.SOUTH, Seat.WEST}


def test_the_joker_is_not_the_jack_of_hearts():
    text = FIRST.replace(OPTION, r"\"withJoker\":true").replace("9.AJ.AJ.", "9.J.AJ..H")
    deal = only_deal(text.replace("CQ HA", "CQ JH").replace("DQSJ", "DQSJHA"))
    assert (deal.points, deal.errors) == ((1, 0), ())
    assert deal.known_hands(0)[Seat.SOUTH] == Card.parse_many("Jd Ad Jh 9s B")


def test_the_leader_shows_the_rule_for_leading_against_a_loner():
    text = SECOND.partition("[Play")[0] + '[Play "S"]\nCA - CQ CJ'
    deal = only_deal(text)
    assert (deal.rules.loner_lead, deal.errors) == ("left_of_loner", ())
    assert deal.positions[-1].tricks[0].leader is Seat.SOUTH


def test_an_empty_column_shows_a_lone_defender():
    text = SECOND.replace(OPTION, r"\"defendAlone\":true")
    for card in ("CQ", "DQ", "DK", "HQ", "HK"):
        text = text.replace(f"- {card}", "- -")
    deal = only_deal(text)
    assert (deal.positions[-1].lone_defender, deal.points, deal.errors) == (Seat.SOUTH, (0, 4), ())


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("D9 DT DA DK\nHT", "HT DT DA DK\nD9", ("renege", 1, 2, Seat.NORTH)),
        ("CA CQ HA", "CA CJ HA", ("card_twice", 1, 5, Seat.EAST)),
        ("D9 DT DA DK", "D9 - DA DK", ("out_of_turn", 1, None, None)),
        ('[Undealt "H9HKDQSJ"]', "", ("missing_key", 1, None, None)),
        ("Pass Pass ♥ -", "Pass Pass 4♥ -", ("wrong_value", 1, None, None)),
    ],
)
def test_a_fault_leaves_the_next_deal_whole(old, new, place):
    record = records.read(TEXT.replace(old, new, 1))
    assert places(record.errors)[0] == place
    assert record.games[-1].deals[-1].points == (0, 4)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (OPTION, r"\"variation\":1", "Bid Euchre"),
        (OPTION, r"\"take4for1\":true", "take4for1"),
        (OPTION, r"\"players\":3", "players = 3"),
        ('"Euchre"', '"Spades"', "Spades"),
    ],
)
def test_other_games_are_refused(old, new, cause):
    with pytest.raises(records.RecordError, match=cause):
        records.read(TEXT.replace(old, new))


def test_an_unknown_option_is_a_warning():
    (warning,) = records.read(TEXT.replace("noWatching", "wildTwos")).warnings
    assert "wildTwos" in str(warning)


def under_alone_take_5(text):
    return records.read(text.replace(OPTION, r"\"aloneTake5\":true"))


def test_alone_take_5_leaves_the_points_and_grades_only_what_it_cannot_change():
    read = under_alone_take_5(TEXT)
    for record in (read, records.read(records.write(read))):
        (game,) = record.games
        with_partner, alone = game.deals
        assert (with_partner.points, alone.points, record.errors) == ((1, 0), (0, 4), ())
        assert [warning.code for warning in record.warnings] == ["loner_needs_five"]
        graded = [each.action for each in with_partner.decisions() if each.view]
        assert (str(graded[0]), len(graded)) == ("discard 9c", 21)
        assert all("aloneTake5" in str(each.reason) for each in alone.decisions())


def test_alone_take_5_gives_no_points_for_a_loner_who_falls_short():
    short = SECOND.replace("HA HJ - HK", "H9 HJ - HK").replace("E:W:H9", "E:W:HA")
    assert only_deal(short).points == (0, 1)
    read = under_alone_take_5(short)
    for record in (read, records.read(records.write(read))):
        assert record.games[0].deals[0].points is None
        (error,) = record.errors
        assert "takes 4 tricks" in str(error)


def test_the_players_who_are_not_marked_as_bots_are_people():
    text = FIRST.replace('"Bo"', '"Bo (Auto)"').replace('"Di"', '"Di (Auto)"')
    assert records.read(text).games[0].humans == (Seat.NORTH, Seat.SOUTH)
    assert records.read(FIRST).games[0].humans == ()
