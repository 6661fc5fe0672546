"""Made-up records, and ways to vary them."""

import json
import random
from pathlib import Path

from euchre import records
from euchre.rules import JOKER, ActionKind, Game, Rules, shuffle
from euchre.rules.forms import FORMS

SAMPLES = Path(__file__).parent / "samples"

# West deals and turns 9h. South orders, West discards 9c, and North-South take four tricks.
HANDS = [
    ["Ac", "Kc", "Th", "9d", "Qs"],
    ["Qc", "Jc", "Qh", "Td", "Ks"],
    ["Jh", "Jd", "Ah", "Ad", "9s"],
    ["Tc", "9c", "Kd", "As", "Ts"],
]
TRICKS = [
    ["Qs", "Ks", "9s", "As"],
    ["Kd", "9d", "Td", "Ad"],
    ["Jh", "9h", "Th", "Qh"],
    ["Jd", "Ts", "Kc", "Jc"],
    ["Ah", "Tc", "Ac", "Qc"],
]


def egn_deal(calls=("Pass", "Pass", "Order"), tricks=TRICKS, *, hands=None, up="9h", **bidding):
    start = {"dealer": 3, "upCard": up} | ({"playerCards": hands} if hands else {})
    phases = [
        {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls, **bidding},
        {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks},
    ]
    return json.loads(json.dumps({"dealNumber": 0, "initialState": start, "phases": phases}))


def egn_file(*deals, **metadata):
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": {"players": ["Ann", "Bo", "Cy", "Di"], "initialScore": [0, 0], **metadata},
        "deals": list(deals),
    }


def read_json(document):
    return records.read(json.dumps(document).encode())


def read_deal(deal, **metadata):
    return read_json(egn_file(deal, **metadata)).games[0].deals[0]


def swapped(changes, tricks=TRICKS):
    return [[changes.get(card, card) for card in trick] for trick in tricks]


def places(problems):
    return [(each.code, each.deal, each.trick, each.seat) for each in problems]


def summary(record):
    """What a record says about its games, in a form that can be compared."""
    return [
        (
            game.rules,
            game.score,
            [(d.moves, d.points, d.known_hands(0), places(d.errors)) for d in game.deals],
        )
        for game in record.games
    ]


def random_game(seed, deals=3):
    """Some deals under random house rules, with the rare actions taken often."""
    chance = random.Random(seed)
    options = {
        name: chance.choice(option.choices) for name, option in FORMS["four"].options.items()
    }
    del options["target_score" if options["num_deals"] else "num_deals"]
    rules = Rules(**options)
    deck = list(shuffle(rules, seed))
    if rules.joker and chance.random() < 0.5:
        deck.remove(JOKER)
        deck.insert(20, JOKER)
    game = Game.start(rules, seed=seed, deck=deck)
    while True:
        while game.turn is not None:
            kinds = list(dict.fromkeys(action.kind for action in game.legal_actions))
            kind = chance.choice(kinds + [ActionKind.PASS] * (ActionKind.PASS in kinds))
            game = game.after(chance.choice([a for a in game.legal_actions if a.kind is kind]))
        if game.is_over or len(game.deals) == deals:
            return game
        game = game.next_deal()
