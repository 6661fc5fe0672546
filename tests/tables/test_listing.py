from euchre.rules import Deal, Game, Rules
from euchre.tables import commands, listing
from euchre.tables.listing import Statistics
from euchre.tables.options import TableOptions
from euchre.tables.purposes import Ordinary, Replay
from euchre.tables.state import fold
from euchre.tables.storage.players import ListedTable
from euchre.tables.summary import Summary
from tests.tables.building import ADA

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
