import random

import pytest

from euchre import records
from euchre.rules import ActionKind
from tests.rules.helpers import random_deal, random_line

SWAPS = (ActionKind.GO_UNDER, ActionKind.GIVE)


def seen(form, seed):
    """A random deal up to some step, a seat's view of it, and the record of that view."""
    rng = random.Random(seed)
    line = list(random_line(random_deal(rng, form), rng))
    deal = rng.choice([line[-1], rng.choice(line)])
    view = deal.view(rng.choice(deal.rules.seats))
    return deal, view, records.read(str(view))


@pytest.mark.parametrize("form", ["four", "two", "three", "six", "bid"])
def test_the_record_of_a_view_knows_the_seats_cards_and_no_false_one(form):
    for seed in range(30 if form == "four" else 5):
        deal, view, record = seen(form, seed)
        (game,) = record.games
        (recorded,) = game.deals
        assert (game.humans, recorded.outcome) == ((view.seat,), deal.outcome)
        assert recorded.view_of(view.seat, -1).hand == view.hand
        for index in range(len(recorded.positions)):
            for known, held in zip(
                recorded.known_hands(index), deal.truncated(index).hands, strict=True
            ):
                assert set(known) <= set(held)
        if not any(move.action.kind in SWAPS for move in deal.history):
            for decision in recorded.decisions(view.seat):
                assert decision.view == deal.truncated(decision.index).view(view.seat)


@pytest.mark.parametrize("form", ["four", "two", "three", "six", "bid"])
def test_a_view_can_be_played_on(form):
    _, view, record = seen(form, 1)
    playable = record.games[0].deals[0].playable(-1)
    assert playable.view(view.seat) == view


def test_a_view_is_written_as_egn():
    for seed in range(30):
        _, view, record = seen("four", seed)
        again = records.read(records.write(record))
        assert (again.errors, again.games[0].deals[0].outcome) == ((), view.outcome)
        assert again.games[0].deals[0].positions[-1].played == view.played


def test_a_spectators_view_is_refused():
    deal = random_deal(random.Random(0))
    with pytest.raises(records.RecordError, match="spectator"):
        records.read(str(deal.view(None)))
