"""What holds in every form, under every combination of house rules."""

import contextlib
import json
import pickle
import re
from dataclasses import replace
from itertools import chain, pairwise
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre import (
    Action,
    ActionKind,
    Deal,
    EuchreError,
    Game,
    IllegalActionError,
    Rules,
    View,
)
from euchre.language import translator
from euchre.rules import FORMS
from tests.rules.helpers import choose, examples, random_deal, random_line, random_rules, rngs

# Half are four-handed, since that form has the most house rules.
forms = st.sampled_from([*FORMS, *["four"] * 3])


def viewers(deal):
    return [*deal.rules.seats, None]


def random_position(rng, form):
    line = list(random_line(random_deal(rng, form), rng))
    return rng.choice(line)


@examples(60)
@given(forms, rngs)
def test_every_game_ends_and_its_text_round_trips(form, rng):
    game = Game.start(random_rules(rng, form), seed=rng.getrandbits(32))
    for _ in range(5000):
        if game.is_over:
            break
        legal = game.legal_actions
        game = game.after(choose(legal, rng)) if legal else game.next_deal()
    assert game.is_over
    points = [deal.outcome.points for deal in game.deals]
    assert game.score == tuple(map(sum, zip(*points, strict=True)))
    for stage in (game, game.truncated(rng.randrange(len(game.history)))):
        assert Game.parse(str(stage)) == stage
        assert quote(str(stage), safe="") == str(stage)


@examples(400)
@given(forms, rngs)
def test_no_card_is_lost_or_doubled(form, rng):
    for deal in random_line(random_deal(rng, form), rng):
        spent = [action for _, action in deal.history if action.kind is not ActionKind.GIVE]
        kitty = list(deal.kitty)
        if any(action.kind is ActionKind.GO_UNDER for action in spent):
            del kitty[1:4]
        if deal.upcard_fate == "picked_up":
            del kitty[0]
        cards = chain(kitty, *deal.hands, *(action.cards for action in spent))
        assert sorted(card.index for card in cards) == [card.index for card in deal.rules.deck]
        assert deal.hand_sizes == tuple(map(len, deal.hands))


@examples(600)
@given(forms, rngs)
@pytest.mark.slow
def test_values_round_trip_as_text_json_and_pickles(form, rng):
    deal = random_position(rng, form)
    assert Rules.parse(str(deal.rules)) == Rules.from_dict(deal.rules.to_dict()) == deal.rules
    assert len({deal, Deal.parse(str(deal)), pickle.loads(pickle.dumps(deal))}) == 1
    assert quote(str(deal), safe="") == str(deal)
    for seat in viewers(deal):
        score = [rng.randrange(0 if deal.upcard else -4, 5) for _ in deal.rules.teams]
        view = deal.view(seat, score=score, deals_played=rng.randrange(8))
        assert View.parse(str(view)) == view
        assert quote(str(view), safe="") == str(view)
        assert view.legal_actions == (deal.legal_actions if seat == deal.turn else ())
    view = deal.view(deal.turn)
    request = json.loads(json.dumps(view.to_dict()))
    assert hash(View.from_dict(request)) == hash(view)
    request.pop("gift", None)  # Other programs need not send it.
    assert View.from_dict(request).legal_actions == view.legal_actions


def with_cards_swapped(deal, first, second):
    swap = {first: second, second: first}
    deck = [swap.get(card, card) for card in deal.deck]
    actions = [
        replace(action, cards=tuple(swap.get(card, card) for card in action.cards))
        for _, action in deal.history
    ]
    return Deal.from_deck(deck, deal.dealer, deal.rules).after(*actions)


def cards_seen(deal, seat):
    """Worked out from the whole deal, without trusting the view."""
    seen = set(deal.kitty[:1])
    stage = deal.truncated(0)
    for move in (*deal.history, None):
        if seat is not None and stage.phase != "blind_call":
            seen.update(stage.hands[seat])
        if move and not move.action.is_secret:
            is_redeal = move.action.kind is ActionKind.REDEAL
            seen.update(stage.hands[move.seat] if is_redeal else move.action.cards)
        stage = stage.after(move.action) if move else stage
    return seen


@examples(600)
@given(forms, rngs)
def test_hidden_cards_never_reach_a_view_and_changing_them_never_changes_it(form, rng):
    deal = random_position(rng, form)
    seat = rng.choice(viewers(deal))
    view = deal.view(seat)
    seen = cards_seen(deal, seat)
    hidden = [card for card in deal.rules.deck if card not in seen]
    assert list(view.unseen) == hidden
    # A pickle holds everything that can be reached from the view.
    reachable = set(re.findall(rb"\x8c[\x01\x02]([789TJQKA][cdhs]|B)", pickle.dumps(view, 4)))
    assert reachable == {str(card).encode() for card in seen}
    rng.shuffle(hidden)
    for first, second in pairwise(hidden[:4]):
        with contextlib.suppress(IllegalActionError):  # The swap may contradict the play.
            deal = with_cards_swapped(deal, first, second)
        assert deal.view(seat) == view


WORDS = ["pass", "decline", "alone", "defend alone", "redeal", "discard", "give", "call low"]
WORDS += [f"bid {tricks}" for tricks in (*range(8), "alone")] + [
    call + alone
    for call in ("order", *(f"call {suit}" for suit in "cdhsn"))
    for alone in ("", " alone")
]


@examples(300)
@given(forms, rngs)
def test_every_action_is_either_legal_or_refused_in_both_languages(form, rng):
    line = list(random_line(random_deal(rng, form), rng))
    deal = rng.choice(line[:14])
    cards = [*deal.hands[deal.turn or 0], *rng.sample(deal.deck, 2)]
    tries = [f"{verb} {card}" for verb in ("play", "discard", "give") for card in cards]
    for word in [*WORDS, *tries, f"go under {cards[0]} {cards[1]} {cards[-1]}"]:
        try:
            deal.after(word)
            reason = None
        except IllegalActionError as error:
            reason = error
        assert (reason is None) == (Action.parse(word) in deal.legal_actions)
        assert reason is None or reason.describe(translator("nb")) != str(reason)


@examples(600)
@given(forms, rngs)
def test_damaged_text_is_read_or_refused_but_never_crashes(form, rng):
    deal = random_position(rng, form)
    value = rng.choice([deal, deal.view(rng.choice(viewers(deal))), Game.from_deal(deal, seed=1)])
    parts = re.split(r"([~.-])", str(value))
    for _ in range(5):
        damaged = parts.copy()
        damaged[rng.randrange(len(parts))] = rng.choice([*parts, "", "_", "give", "٣", "\ud800"])
        try:
            parsed = type(value).parse("".join(damaged))
        except EuchreError:
            continue
        assert type(value).parse(str(parsed)) == parsed


JSON = st.recursive(
    st.sampled_from([None, True, -1, 0, 3, 2.5, 10**30, "", "Jh", "pass", "joker"]),
    lambda values: st.lists(values, max_size=3) | st.dictionaries(st.just("joker"), values),
    max_leaves=4,
)
REQUESTS = {form: Deal.shuffled(Rules(form=form), seed=1).view(0).to_dict() for form in FORMS}
KEYS = [*REQUESTS["four"], "gift", "redeal_hand", "deals_played"]


@examples(300)
@given(forms, st.sampled_from(KEYS), JSON)
def test_a_damaged_request_is_read_or_refused_but_never_crashes(form, key, value):
    try:
        view = View.from_dict(REQUESTS[form] | {key: value})
    except EuchreError:
        return
    assert View.from_dict(view.to_dict()) == view
