"""Tables made without a server, for tests of the rules of a table."""

from euchre.rules import Game, Rules
from euchre.tables import commands
from euchre.tables.events import Acted
from euchre.tables.fold import fold
from euchre.tables.identity import Player
from euchre.tables.options import TableOptions


def player(device):
    return Player(device, frozenset({device}))


ADA, BEN, CAT = map(player, ("ada", "ben", "cat"))
SUMMARY = {
    "rules": {},
    "level": "strong",
    "purpose": "",
    "names": [None, None, "Åse", None],
    "score": [0, 0],
    "counts": [{}] * 4,
}


class Table:
    """Ada sits South. With a seed the deals are fixed, and East deals first."""

    def __init__(self, rules=None, *, seed=None, start=True, **options):
        rules = rules or Rules()
        game = None if seed is None else Game.start(rules, seed=seed, dealer=1)
        options = TableOptions(rules, "beginner", start=game, **options)
        self.log = commands.new_table(options, ADA, "Ada", start=start)
        self.state = fold(self.log)

    def append(self, *events):
        self.log += events
        self.state = fold(events, self.state)

    def do(self, decision, *arguments):
        events = decision(self.state, *arguments)
        self.append(*events)
        return events

    def step(self, decision, person, *arguments):
        return self.do(decision, person, self.state.step, *arguments)

    def play(self, *words):
        """These actions in turn, by whoever's turn it is. South's are Ada's own."""
        for word in words:
            turn = self.state.turn
            self.append(Acted(int(turn), str(word), automatic=turn.name != "SOUTH"))

    def finish_deal(self, choose=lambda actions: actions[-1]):
        while self.state.turn is not None:
            self.play(choose(self.state.game.legal_actions))

    def finish_game(self):
        while self.state.status != "over":
            if self.state.awaits_deal:
                self.do(commands.deal)
            self.finish_deal()
