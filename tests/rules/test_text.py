"""The text forms. People store these lines, so the ones here must open in every release."""

import pytest

from euchre import Deal, Game, Rules, Seat, UnreadableError, View

DEAL = (
    "deal1~stick_the_dealer~W~QcJdAdAhKs-KcAcKdTh9s-9cTcJhQhQs-Jc9dTdKhAs-9hJsTsQd~pass.order-alone"
)
VIEW = "view1~stick_the_dealer~3-9~W~9h~N~QcJdAdAhKs~pass.order-alone"
GAME = (
    "game1~target_score-5~0-0~W~7~Kc9dThKhKs9cJcJd9h9sTcQcAcTdJsQdJhQhQsAsAhKdAdTs.pa"
    "ss.pass.pass.pass.pass.pass.pass.pass~TcTdJdKhKsKcQdAh9sQs9cQcKdJhAsJcAc9hThJsQh"
    "9dAdTs"
)
DEAL_2 = (
    "deal2~form-bid.num_deals-8~3~QcJdKdAdAhKs-9cTcKcAcTh9s-9dTdJhQhQsAs-JcQd9hKhTsJs"
    "~pass.bid-alone.call-n"
)
VIEW_2 = "view2~form-bid.num_deals-8~-3.-12.2~3~~0~QcJdKdAdAhKs~pass.bid-alone.call-n"
GAME_2 = "game2~form-three~9.6.4~2~7~Kc9dThKhKs9cJcJd9h9sTcQcAcTdJsQsJhQhAsQdAhKdAdTs.pass"
FORMS = [(Deal, DEAL), (View, VIEW), (Game, GAME), (Deal, DEAL_2), (View, VIEW_2), (Game, GAME_2)]


def test_stored_lines_keep_their_meaning_and_seeds_their_cards():
    deal = Deal.shuffled(Rules.preset("tournament"), seed=7).after("pass", "order alone")
    game = Game.start(Rules(target_score=5), seed=7).after(*["pass"] * 8).next_deal()
    assert (str(deal), str(deal.view(Seat.NORTH, score=(3, 9))), str(game)) == (DEAL, VIEW, GAME)
    assert (Deal.parse(DEAL), Game.parse(GAME)) == (deal, game)


def test_the_other_forms_are_written_in_version_2():
    deal = Deal.shuffled(Rules(form="bid", num_deals=8), seed=7).after(
        "pass", "bid alone", "call n"
    )
    view = deal.view(Seat.NORTH, score=(-3, -12), deals_played=2)
    game = Game.start(Rules(form="three"), seed=7, score=(9, 6, 4)).after("pass")
    assert (str(deal), str(view), str(game)) == (DEAL_2, VIEW_2, GAME_2)
    assert (Deal.parse(DEAL_2), View.parse(VIEW_2), Game.parse(GAME_2)) == (deal, view, game)


@pytest.mark.parametrize(("kind", "line"), FORMS)
def test_lines_as_people_paste_them(kind, line):
    wrapped = f"{line[:30]}\r\n  {line[30:]}"
    for pasted in (f"\ufeff{line}\r\n", f'"{line}"', wrapped, line.upper(), line.lower()):
        assert str(kind.parse(pasted)) == line


@pytest.mark.parametrize(("kind", "line"), FORMS)
def test_repr_rebuilds_the_value(kind, line):
    assert eval(repr(kind.parse(line))) == kind.parse(line)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("", "wrong_text_form"),
        (DEAL, "wrong_text_form"),
        (GAME.replace("game1", "game2"), "unknown_version"),
        (GAME_2.replace("game2", "game3"), "unknown_version"),
        (GAME_2.replace("game2", "game1"), "damaged_text"),
        (GAME_2.replace("9.6.4", "9.6"), "damaged_text"),
        ("game1~standard", "damaged_text"),
        (GAME.replace("0-0", "0-x"), "damaged_text"),
        (GAME + "." * 100_000, "too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_that_is_not_a_game_is_refused(line, code):
    with pytest.raises(UnreadableError) as error:
        Game.parse(line)
    assert error.value.code == code
