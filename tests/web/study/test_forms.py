"""The coach's pages for two, three and six players, and for Bid Euchre."""

import re

import pytest

from euchre import coach
from euchre.web.study.advice import edits
from euchre.web.study.advice.draft import Draft
from tests.web.people import is_between, play
from tests.web.study.asking import ask, best_hand_passed, play_on, review_of, upload

FORMS = ("two", "three", "six", "bid")


@pytest.mark.parametrize("form", FORMS)
def test_a_whole_deal_can_be_tapped_in_and_undone(form):
    game = best_hand_passed(form)
    seen = next(game.decisions(0, 0))[0]
    draft = edits.edited(Draft(), "form", form)
    for card in (*seen.hand, *filter(None, [seen.upcard])):
        draft = edits.edited(draft, "card", str(card))
    for field, points in zip(edits.SCORE_FIELDS, seen.score, strict=False):
        draft = edits.edited(draft, field, str(points))
    assert draft == Draft.of(seen)
    start = draft
    for seat, action in game.history:
        if seat == 0 or not action.is_secret:
            assert action in edits.spoken_actions(draft) or action.card in edits.pickable_cards(
                draft
            )
            draft = edits.edited(draft, "act", str(action))
    assert draft.view.outcome.kind is game.deal.outcome.kind
    while draft.history:
        draft = edits.edited(draft, "undo", "")
    assert (set(draft.hand), draft.score) == (set(start.hand), start.score)


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_a_game_is_reviewed_and_its_blunder_is_advised_and_practised(server, person, form):
    ada, game = person(server), best_hand_passed(form)
    review, seats = upload(ada, str(game).encode()), game.rules.seats
    page = ask(ada, f"{review}?seat=0").text
    assert "/export" not in page
    assert "only for the usual four-handed game" in page
    assert ask(ada, f"{review}/export").status_code == 400
    assert ask(ada, f"{review}?seat={len(seats)}").status_code == 400
    report = ask(ada, f"{review}/report?seat={len(seats) - 1}").json()["html"]
    assert report.count('<th scope="row">') == len(seats)
    assert ask(ada, f"{review}/deal?number=1").status_code == 200

    blunder = ask(ada, f"{review}/notes?number=1").json()["notes"][1]
    assert blunder["grade"]["mark"] in ("?", "??")
    link = re.search('href="(/advice.*?)"', blunder["figures"])[1].replace("&amp;", "&")
    assert ada.get(link).status_code == 200
    answer = ask(ada, link.replace("?", "/answer?")).json()["html"]
    best = re.search('data-option="(.*?)"', answer)[1]

    ask(ada, "/practice/puzzles", "POST", data=blunder["mistake"])
    puzzle = re.search('"(/practice/puzzles/.*?)"', ada.get("/practice/puzzles").text)[1]
    assert ask(ada, puzzle, "POST", data={"action": best}).json()["right"]


@pytest.mark.slow
@pytest.mark.parametrize("form", ["three", "six", "bid"])
def test_a_table_gives_hints_and_then_a_review_to_play_on_from_and_puzzles(server, person, form):
    ada, game = person(server), best_hand_passed(form)
    seat = ada.visit(play_on(ada, upload(ada, str(game).encode()), seat=0))
    coach.advise(next(game.decisions(0, 0))[0], 1)  # so that the engine is ready
    seat.wait_for_turn()
    assert seat.ask("hint")["advice"]["action"] in ("order", "order alone", "bid alone")
    play([seat], until=is_between)
    review = review_of(seat.path)
    assert ask(ada, review).status_code == 200
    assert ask(ada, f"{review}/deal?number=1").status_code == 200
    assert "Solve puzzles" in ask(ada, "/practice/search", "POST").json()["html"]
    assert ada.get("/practice/puzzles").status_code == 200
