import hashlib
import secrets
from collections import Counter

import pytest

from euchre import Card, Deal, Game, IllegalActionError, Rules, Seat, UnreadableError
from euchre.rules import Team, shuffle
from tests.rules.helpers import FIRST_ROUND, make_deal, play_out, words

PASSED_OUT = FIRST_ROUND * 2


def test_a_finished_deal_stays_until_the_next_and_the_deal_passes_left():
    game = Game.start(dealer=Seat.WEST)
    with pytest.raises(IllegalActionError, match="not over yet"):
        game.next_deal()
    game = game.after(*PASSED_OUT)
    assert (game.turn, game.is_over, game.deals_played) == (None, False, 1)
    assert game.next_deal().deal.dealer == Seat.NORTH


def test_the_first_team_to_ten_wins_without_a_margin():
    deal = play_out(make_deal("Jh Jd Ah Kh Qh").after("order"))
    game = Game.from_deal(deal, score=(8, 9))
    assert (game.score, game.winner, game.view(0).score) == ((10, 9), Team.NORTH_SOUTH, (8, 9))
    with pytest.raises(IllegalActionError, match="The game is over"):
        game.next_deal()


def test_shuffles_can_come_from_outside():
    first, second = shuffle(seed="a"), shuffle(seed="b")
    game = Game.start(deck=first).after(*PASSED_OUT).next_deal(second)
    assert [deal.kitty for deal in game.deals] == [first[20:], second[20:]]


def test_a_seed_gives_the_same_deals_whatever_the_players_do():
    start = Game.from_deal(make_deal("9c Tc 9d Td 9s", farmers_hand=True), seed=5)
    played = Game.from_deal(play_out(start.deal.after(*["decline"] * 4, "order")), seed=5)
    redealt = start.after("redeal").next_deal()
    assert redealt.deal.deck != played.next_deal().deal.deck
    assert redealt.after(*["decline"] * 4, *PASSED_OUT).next_deal().deal == played.next_deal().deal


def test_a_saved_seeded_game_goes_on_with_the_same_deals():
    game = Game.start(seed=-3).after(*PASSED_OUT)
    assert Game.parse(str(game)).next_deal() == game.next_deal()


@pytest.mark.parametrize("seed", [None, 1])
def test_undoing_across_a_deal_brings_the_same_cards_again_even_after_saving(seed):
    game = Game.start(seed=seed).after(*PASSED_OUT).next_deal()
    undone = Game.parse(str(game.truncated(-1)))
    assert (len(undone.deals), len(undone.history)) == (1, 7)
    assert undone.after("pass").next_deal() == game
    assert game.after("pass").truncated(-1) == game


@pytest.mark.parametrize("seed", ["7", 1.5, True, 10**100])
def test_a_game_seed_is_a_whole_number(seed):
    with pytest.raises(UnreadableError, match="is not a seed"):
        Game.start(seed=seed)


def test_the_seeded_shuffle_is_the_documented_sort():
    deck = [rank + suit for suit in "cdhs" for rank in "9TJQKA"]
    deck.sort(key=lambda card: hashlib.sha256(f"7:{card}".encode()).hexdigest())
    assert words(shuffle(seed=7)) == deck


def test_without_a_seed_each_shuffle_draws_on_the_secure_source(monkeypatch):
    assert Deal.shuffled() != Deal.shuffled()
    monkeypatch.setattr(secrets, "token_hex", lambda size: f"{size} bytes")
    assert shuffle() == shuffle(seed="32 bytes")


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def test_the_shuffle_is_uniform():
    decks = [shuffle(Rules(), seed) for seed in range(6000)]
    places = Counter(place for deck in decks for place in enumerate(deck))
    pairs = Counter(deck[:2] for deck in decks)
    # Both have a mean of about 552 and a standard deviation of about 34.
    assert 450 < chi_squared(places, 24 * 24) < 655
    assert 450 < chi_squared(pairs, 24 * 23) < 655


def test_the_first_dealer_is_uniform():
    dealers = Counter(Game.start(seed=seed).deal.dealer for seed in range(400))
    assert chi_squared(dealers, 4) < 16.3  # 99.9% of fair draws


def test_a_deck_is_dealt_five_at_a_time_from_north():
    deal = Deal.from_deck(Rules().deck, dealer=Seat.EAST)
    assert deal.hands[Seat.NORTH] == Card.parse_many("9c Tc Jc Qc Kc")
    assert deal.upcard is Card("Js")


@pytest.mark.parametrize("start", [Game.start, Deal.shuffled])
def test_a_presets_name_is_not_taken_for_its_rules(start):
    with pytest.raises(ValueError, match="'british' is not a rule set"):
        start("british")


@pytest.mark.parametrize("score", [{4, 3}, {0: 7, 1: 2}, bytes([1, 2])])
def test_two_numbers_in_a_set_a_dict_or_bytes_are_no_score(score):
    with pytest.raises(ValueError, match="is not a score"):
        Game.start(score=score)
