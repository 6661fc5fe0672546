"""Random deals a second as a learner plays them from Python, with an observation at each turn.

Each environment is imported by the function that times it, since two of them are optional.
"""

import random

import numpy as np

from euchre.lab.bench.timing import deals_a_second

_PRESET = "tournament"  # stick the dealer, as in OpenSpiel
_TABLES = 1024


def batch_rate(deals: int, seed: int) -> float:
    from euchre.lab.batch import Batch

    batch, rng = Batch(_TABLES, rules=_PRESET, seed=seed), np.random.default_rng(seed)

    def play(count: int) -> int:
        done = 0
        while done < count:
            masks = batch.action_masks
            luck = rng.integers(1, 256, masks.shape, np.uint8)
            _, finished = batch.step((luck * masks.view(np.uint8)).argmax(1))
            done += int(finished.sum())
        return done

    return deals_a_second(play, deals)


def pettingzoo_rate(deals: int, seed: int) -> float:
    from euchre.lab.pettingzoo import env

    table, rng = env(_PRESET), random.Random(seed)
    table.reset(seed=seed)

    def play(count: int) -> int:
        for _ in range(count):
            table.reset()
            for _ in table.agent_iter():
                seen, _, is_over, _, _ = table.last()
                table.step(None if is_over else rng.choice(seen["action_mask"].nonzero()[0]))
        return count

    return deals_a_second(play, deals)


def open_spiel_rate(deals: int, seed: int) -> float:
    import pyspiel  # type: ignore[import-not-found]

    game, rng = pyspiel.load_game("euchre", {"stick_the_dealer": True}), random.Random(seed)

    def play(count: int) -> int:
        for _ in range(count):
            state = game.new_initial_state()
            while not state.is_terminal():
                if not state.is_chance_node():
                    state.information_state_tensor()
                state.apply_action(rng.choice(state.legal_actions()))
        return count

    return deals_a_second(play, deals)
