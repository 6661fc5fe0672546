import pytest

from euchre.rules import FORMS, Deal, Game, Rules
from euchre.tables import commands, listing
from euchre.tables.fold import fold
from euchre.tables.listing import Statistics
from euchre.tables.options import TableOptions
from euchre.tables.purposes import Ordinary, Replay
from euchre.tables.storage.players import ListedTable
from euchre.tables.summary import Summary
from tests.tables.building import ADA, BEN, Table

# South holds the five top hearts and leads. Nobody else can take a trick, unless clubs are trump.
HANDS = ["9s Ts Qs Ks As", "Jc Js Ac Kc Qc", "Jh Jd Ah Kh Qh", "9d Td Qd Kd Ad"]
KITTY = "9h Th 9c Tc"
ORDINARY = Ordinary()


def listed(*bids, purpose=ORDINARY):
    game = Game.from_deal(Deal.from_cards(HANDS, KITTY, 1, Rules(num_deals=1))).after(*bids)
    while game.turn is not None:
        game = game.after(game.legal_actions[0])
    options = TableOptions(game.rules, start=game, purpose=purpose)
    entry = listing.of(fold(commands.new_table(options, ADA, "Ada", start=True)))
    return ListedTable("id", 2, entry.status, 0.0, Summary.model_validate(entry.summary))


def test_statistics_count_each_kind_of_deal():
    passes = ["pass"] * 4
    tables = [
        listed("order alone", "discard Qc"),
        listed("order", "discard Qc"),
        listed(*passes, "call c"),
        listed("pass", "order", "discard Qc"),
        listed("pass", "pass", "order", "discard Qc"),
        listed(*passes, *passes),
        listed("order alone", "discard Qc", purpose=Replay()),
    ]
    assert listing.statistics(tables) == Statistics(
        games=6,
        won=4,
        deals=6,
        calls=3,
        calls_made=2,
        euchred=1,
        euchres=1,
        loners=1,
        loners_made=1,
    )


def statistics_of(table, person):
    state, seat = table.state, table.state.seat_of(person)
    summary = Summary.model_validate(listing.of(state).summary)
    return listing.statistics([ListedTable("id", seat, state.status, 0.0, summary)])


def test_what_a_bot_played_is_not_the_persons():
    table = Table(Rules(num_deals=5), seed=1)
    for deal in range(5):
        if deal:
            table.do(commands.deal)
        if deal == 3:
            table.do(commands.sit, BEN, 0, "Ben")
        if deal == 4:
            table.do(commands.cover, BEN, 2, {2})
        table.finish_deal()
    table.do(commands.reclaim, ADA)
    table.do(commands.sit, BEN, 0, "Benny")
    assert [table.state.own_deals(seat) for seat in range(3)] == [[3, 4], [], [0, 1, 2, 3]]
    ada, ben = (statistics_of(table, person) for person in (ADA, BEN))
    assert [(ada.deals, ada.games), (ben.deals, ben.games)] == [(4, 1), (2, 0)]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seed", range(4))
def test_a_game_of_any_form_is_won_as_the_rules_say(form, seed):
    table = Table(Rules(form=form), seed=seed)
    table.finish_game()
    game, found = table.state.game, statistics_of(table, ADA)
    south = game.rules.seat("S")
    assert (found.games, found.won) == (1, game.winner is south.team)
    assert (found.deals, found.calls) == (
        len(game.deals),
        sum(it.maker is south for it in game.deals),
    )


def test_a_tie_that_the_rules_break_is_no_draw():
    game = Game.start(Rules(form="three"), seed=1, dealer=1, score=(9, 9, 0)).after("order")
    while game.turn is not None:
        game = game.after(game.legal_actions[0])
    state = fold(commands.new_table(TableOptions(game.rules, start=game), ADA, "", start=True))
    assert game.score == (11, 11, 0)
    assert listing.summarise(state).leader == game.winner is not None
