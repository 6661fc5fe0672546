"""Games under random house rules, where every hidden card is known to the test."""

import json
import random

import pytest

from euchre import records
from euchre.language import translator
from euchre.rules import ActionKind, Deal, Game, Phase, Rules, Seat, shuffle
from tests.records.helpers import random_game, read_json


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(70)]


def test_the_games_cover_every_kind_of_action(games):
    assert {move.action.kind for game in games for move in game.history} == set(ActionKind) - {
        ActionKind.BID
    }


def test_every_house_rule_comes_back_from_egn(games):
    for game in games:
        record = records.read(records.write(records.from_game(game)))
        (recorded,) = record.games
        assert record.errors == record.warnings == ()
        assert (recorded.rules, recorded.score) == (game.rules, game.score)
        assert (recorded.is_over, recorded.winner) == (game.is_over, game.winner)
        assert recorded.description == ""
        assert [deal.moves for deal in recorded.deals] == [deal.history for deal in game.deals]


def test_each_decision_has_the_view_that_the_seat_had(games):
    for game in games[:20]:
        own = records.from_game(game)
        for record in (own, records.read(records.write(own))):
            for index, deal in enumerate(record.games[0].deals):
                assert deal.is_complete
                for seat in Seat:
                    found = [(each.view, each.action) for each in deal.decisions(seat)]
                    assert found == list(game.decisions(seat, index))


def forget(document, chance):
    """Leave out what people leave out."""
    for deal in document["deals"]:
        hands = deal["initialState"]["playerCards"]
        hands[:] = [hand if chance.random() < 0.3 else [] for hand in hands]
        bidding = deal["phases"][0]
        if chance.random() < 0.7:
            bidding.pop("discard", None)
        exchanges = bidding.get("cardExchanges", [])
        singles = [each for each in exchanges if len(each["cards"]) == 1 and chance.random() < 0.5]
        taken = [each for each in exchanges if "sender" not in each and chance.random() < 0.5]
        bidding["cardExchanges"] = [each for each in exchanges if each not in singles + taken]
        tricks = deal["phases"][-1].get("tricks", [])
        if chance.random() < 0.2:
            del tricks[chance.randrange(5) :]
    return document


@pytest.mark.slow
def test_a_record_with_gaps_never_gains_a_card(games):
    chance, graded = random.Random(1), 0
    for game in games:
        record = read_json(forget(json.loads(records.write(records.from_game(game))), chance))
        assert record.errors == ()
        for deal, real in zip(record.games[0].deals, game.deals, strict=True):
            assert [m.seen_by(None) for m in deal.moves] == [
                m.seen_by(None) for m in real.history[: len(deal.moves)]
            ]
            then = real.truncated(0)
            for decision, move in zip(deal.decisions(), real.history, strict=False):
                for known, held in zip(deal.known_hands(decision.index), then.hands, strict=True):
                    assert set(known) <= set(held)
                assert set(decision.action.cards) <= set(move.action.cards)
                if decision.view:
                    graded += 1
                    truth = then.view(move.seat)
                    assert decision.view.hand == truth.hand
                    assert decision.view.history == truth.history or decision.assumptions
                then = then.after(move.action)
            filled = deal.playable(-1)
            assert filled.view(None).history == deal.positions[-1].history
    assert graded > 1000


def test_a_blind_call_is_written_as_the_dealers_call():
    rules = Rules.preset("british")
    deck = [card for card in shuffle(rules, 1) if str(card) != "B"]
    deal = Deal.from_deck([*deck[:20], "B", *deck[20:]], Seat.EAST, rules).after("call d", "alone")
    text = records.write(records.from_deal(deal))
    assert json.loads(text)["deals"][0]["phases"][0]["calls"] == ["Pass"] * 7 + ["d"]
    (again,) = records.read(text).games[0].deals
    assert again.moves == deal.history
    assert again.decisions()[0].view == deal.truncated(0).view(Seat.EAST)
    assert again.positions[0].phase is Phase.BLIND_CALL


def test_the_deal_in_progress_is_never_exported(games):
    game = next(game for game in games if not game.is_over).next_deal()
    assert len(records.from_game(game).games[0].deals) == len(game.deals) - 1
    record = records.read(str(game))
    assert len(record.games[0].deals) == len(game.deals) - 1
    assert [warning.code for warning in record.warnings] == ["deal_in_progress"]


def test_a_game_of_fixed_length_keeps_its_place():
    deal = Deal.shuffled(Rules(num_deals=8), seed=1).after(*["pass"] * 8)
    game = Game.from_deal(deal, score=(3, 5), deals_played=7)
    (again,) = records.read(records.write(records.from_game(game))).games
    assert (again.deals[0].deals_played, again.is_over, again.winner) == (7, True, 1)


def test_a_saved_game_and_a_deals_line_are_read(games):
    game = games[0]
    saved = {"format": "best-bower-game", "version": 1, "humans": [2], "game": str(game)}
    (recorded,) = read_json(saved).games
    assert (recorded.score, recorded.humans) == (game.score, (Seat.SOUTH,))
    assert records.read(f"{game.deal}\r\n").games[0].deals[0].moves == game.deal.history


def test_players_without_names_come_back_as_seats_in_any_language():
    (game,) = records.read(records.write(records.from_game(random_game(1)))).games
    assert game.player(1, translator("nb")) == "Øst"
