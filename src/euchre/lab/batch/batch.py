"""The batch as its user sees it."""

import operator
import secrets

import numpy as np
from numpy.typing import ArrayLike, NDArray

from euchre.bots.levels import check_level
from euchre.engine.core.rng import new_rng
from euchre.lab import encoding
from euchre.lab.batch.observations import mark_all_legal, observe_all
from euchre.lab.batch.opponents import Opponent
from euchre.lab.batch.tables import SHEET, Numbers, deal_all, setting_for, step_tables
from euchre.lab.encoding import Array
from euchre.rules import Card, Deal, Rules
from euchre.rules.cards import ALL_CARDS

_MOST_TABLES = 1_000_000


class Batch:
    """`size` tables, each playing one deal after another at a score of 0-0.

    Actions and observations are those of the PettingZoo environment. With a level as `opponent`,
    that plays East and West, and every turn is North's or South's.
    """

    observations: Array
    """What the seat to move knows, one row a table. Each step makes new arrays."""
    action_masks: Array
    """1 for each action that this seat may take."""
    turns: Numbers
    """The seat to move, from 0 for North."""

    def __init__(
        self,
        size: int,
        rules: Rules | str = "standard",
        seed: int | None = None,
        *,
        opponent: str | None = None,
    ) -> None:
        if not 0 < operator.index(size) <= _MOST_TABLES:
            raise ValueError(f"A batch has from 1 to {_MOST_TABLES:,} tables, not {size}.")
        self._rules = encoding.rules_named(rules, "Batch")
        self._actions = encoding.actions(self._rules)
        # Hashed, so that near seeds share no deals, and the bot's tells nothing of the cards.
        entropy = secrets.randbits(64) if seed is None else operator.index(seed) % 2**64
        cards_seed, bot_seed = np.random.SeedSequence(entropy).generate_state(2, np.uint64).tolist()
        self._opponent = None if opponent is None else Opponent(check_level(opponent), bot_seed)
        self._setting, self._rng = setting_for(self._rules), new_rng(cards_seed)
        self._states = np.zeros(size, self._setting.undealt.dtype)
        self._sheets = np.zeros(size, SHEET)
        deal_all(self._states, self._sheets, self._setting, self._rng)
        self._advance(np.empty(0, np.int64))

    def __len__(self) -> int:
        return len(self._states)

    def step(self, actions: ArrayLike) -> tuple[Numbers, NDArray[np.bool_]]:
        """Take one action at each table. An illegal one raises a `ValueError`, and no table moves.

        Returns North-South's net points, and whether a deal finished. Such a table deals again.
        """
        chosen = np.asarray(actions)
        if chosen.shape != (len(self),) or chosen.dtype.kind not in "iu":
            raise ValueError(
                f"Give {len(self)} whole numbers, one for each table, "
                f"and not {chosen.dtype} of shape {chosen.shape}."
            )
        chosen = chosen.astype(np.int64)
        nearest = chosen.clip(0, len(self._actions) - 1)
        is_legal = (nearest == chosen) & (self._legal[np.arange(len(self)), nearest] != 0)
        if not is_legal.all():
            table = int(is_legal.argmin())
            raise ValueError(
                f"Action {chosen[table]} is not legal at table {table}: "
                f"choose from {np.flatnonzero(self._legal[table]).tolist()}."
            )
        return self._advance(chosen)

    def deal(self, table: int) -> Deal:
        """The deal at one table, with every card, as a value of the rules library."""
        state, sheet = self._states[table], self._sheets[table]
        hands = [_cards_in(hand) for hand in sheet["dealt"]]
        top = [ALL_CARDS[state["upcard"]], *_cards_in(sheet["under"])]
        placed = set(top).union(*hands)
        kitty = top + [card for card in self._rules.deck if card not in placed]
        taken = (self._actions[number] for number in sheet["actions"][: sheet["length"]])
        return Deal.from_cards(hands, kitty, int(state["dealer"]), self._rules).after(*taken)

    def _advance(self, chosen: Numbers) -> tuple[Numbers, NDArray[np.bool_]]:
        """Move the first `len(chosen)` tables, and then the opponent wherever it has the turn."""
        states, sheets, tables = self._states, self._sheets, np.arange(len(chosen))
        rewards, finished = np.zeros(len(self), np.int64), np.zeros(len(self), np.bool_)
        while True:
            step_tables(states, sheets, tables, chosen, self._setting, self._rng, rewards, finished)
            if self._opponent is None or not len(tables := np.flatnonzero(sheets["turn"] & 1)):
                break
            rows = states[tables], sheets[tables]
            chosen = self._opponent.choose(tables, *rows, self._masks(*rows), self.deal)
        self._legal = self._masks(states, sheets)
        self.action_masks, self.turns = self._legal.copy(), sheets["turn"].astype(np.int64)
        self.observations = np.zeros((len(self), encoding.SIZE), np.int8)
        observe_all(states, sheets, self.observations)
        return rewards, finished

    def _masks(self, states: NDArray[np.void], sheets: NDArray[np.void]) -> Array:
        masks = np.zeros((len(states), len(self._actions)), np.int8)
        mark_all_legal(states, sheets, self._setting, masks)
        return masks


def _cards_in(cards: int) -> list[Card]:
    return [card for card in ALL_CARDS if cards >> card.index & 1]
