"""Digests of seeded four-handed games, as each of the product's outputs shows them.

`python -m tests.released.fingerprint` prints today's digests.
"""

import hashlib
import json
from collections import defaultdict

from euchre import Game, Rules, Seat
from euchre.lab.pettingzoo import observe
from euchre.language import translator
from euchre.web.presentation import table_state

NAMES = ("Ann", "Bjørn", "", "Dorothea Augusta")
# Rules that no preset has, so that every phase and offer is met.
MIXTURES = {
    "offers": {"go_under": "mixed", "farmers_hand": True, "defend_alone": "any"},
    "exchanges": {"partners_best": True, "no_trump": True, "joker": True, "deck_size": 32},
}


def seeded_game(rules, seed):
    """Each state of a game whose choices follow from a hash, and so from no bot."""
    game = Game.start(rules, seed=seed)
    while not game.is_over:
        if game.turn is None:
            game = game.next_deal()
        yield game
        legal = game.view(game.turn).legal_actions
        roll = hashlib.sha256(str(game).encode()).digest()
        passes = str(legal[0]) == "pass" and roll[1] < 170
        game = game.after(legal[0 if passes else roll[0] % len(legal)])
        if game.turn is None:
            yield game


def fingerprint(name):
    rules = Rules.from_dict(MIXTURES[name]) if name in MIXTURES else Rules.preset(name)
    digests = defaultdict(hashlib.sha256)

    def add(output, value):
        digests[output].update(json.dumps(value).encode())

    for seed, language in enumerate(("en", "nb")):
        for game in seeded_game(rules, seed):
            add("text", [str(game), str(game.deals[-1]), game.score, game.winner])
            sheet = [(deal.dealer, deal.outcome) for deal in game.deals if deal.outcome]
            for seat in (game.turn, Seat.SOUTH, None):
                view = game.view(seat)
                add("views", str(view))
                add("table", table_state(view, NAMES, translator(language), sheet=sheet))
                if seat is not None:
                    add("views", view.to_dict())
                    add("observations", [part.tolist() for part in observe(view).values()])
    return {output: digest.hexdigest()[:16] for output, digest in sorted(digests.items())}


if __name__ == "__main__":
    from euchre.rules import PRESETS

    print(json.dumps({name: fingerprint(name) for name in (*PRESETS, *MIXTURES)}, indent=2))
