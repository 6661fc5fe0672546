"""What sets each form apart, as the engine needs it: its table, and what a deal scores."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.cards import NO_CARD, deck_of
from euchre.engine.core.state import (
    LONER_EUCHRED_FOUR,
    NO_ALONE,
    NO_TRUMP_ALLOWED,
    NOBODY,
    SUPER_EUCHRE,
    States,
)
from euchre.engine.general.state import (
    GENERAL_STATE,
    LONE,
    MOST_TRICKS,
    NO_CONTRACT,
    RESULTS,
    USUAL_CONTRACT,
)

# The bidding network tells how far up a ladder of typical results the makers will get. Each rung
# is a contract and the makers' tricks; the first is the barest success, from which the others lead
# up, and then down.
_LADDER = ((3, 3), (3, 5), (3, 1))
_LADDER_WITH_LONERS = ((3, 3), (3, 5), (LONE, 5), (3, 1))
_AUCTION_LADDER = ((3, 3), (3, 4), (3, 5), (3, 6), (LONE, 6), (4, 3), (LONE, 5))


class Setup(NamedTuple):
    """A form with its house rules."""

    name: str
    seats: int
    teams: int = 2
    hand_size: int = 5
    deck: int = deck_of(24, joker=False)
    options: int = 0
    min_bid: int = 0
    march: int = 2
    lone_march: int = 4
    target: int = 10
    rungs: tuple[tuple[int, int], ...] = _LADDER
    # The points that weigh as much as one does with four players, for which the bots are tuned.
    unit: int = 1

    @functools.lru_cache(maxsize=256)  # noqa: B019 - a setup is a small value
    def points(self) -> NDArray[np.int64]:
        """What the makers and each defending team score, by contract and the makers' tricks."""
        table = np.zeros((*RESULTS[1:], 2), np.int64)
        for contract, tricks in np.ndindex(RESULTS[1:]):
            if contract != NO_CONTRACT and tricks <= self.hand_size:
                score = self._auction_score if self.min_bid else self._score
                table[contract, tricks] = score(contract, tricks)
        return table

    def points_by_team(self) -> NDArray[np.int64]:
        """By team, and then by result."""
        makers, defenders = np.moveaxis(self.points(), -1, 0)
        is_making = np.eye(self.teams, RESULTS[0], dtype=bool)[:, :, None, None]
        points: NDArray[np.int64] = np.where(is_making, makers, defenders)
        return points

    def undealt(self, dealer: int, worth: NDArray[np.float64]) -> States:
        """One state with no cards in it yet, in an array of its own."""
        states = np.zeros(1, GENERAL_STATE)
        for name in ("seats", "teams", "hand_size", "deck", "options", "min_bid"):
            states[name] = getattr(self, name)
        states["dealer"], states["points"] = dealer, self.points()
        states["worth"][0, : self.teams] = worth
        states["rung_count"], states["rungs"][0, : len(self.rungs)] = len(self.rungs), self.rungs
        states["trump"] = states["maker"] = states["winner"] = NOBODY
        states["trick"] = NO_CARD
        return states

    def _score(self, contract: int, tricks: int) -> tuple[int, int]:
        if tricks == self.hand_size:
            return self.lone_march if contract == LONE else self.march, 0
        if tricks >= USUAL_CONTRACT:
            return 1, 0
        is_swept = tricks == 0 and self.options & SUPER_EUCHRE
        return 0, 4 if is_swept or (contract == LONE and self.options & LONER_EUCHRED_FOUR) else 2

    def _auction_score(self, contract: int, tricks: int) -> tuple[int, int]:
        lost = self.hand_size - tricks
        if contract == LONE:
            return -self.lone_march if lost else self.lone_march, lost
        return tricks if tricks >= contract else -contract, lost


SETUPS = {
    setup.name: setup
    for setup in (
        Setup("two", seats=2, options=NO_ALONE),
        Setup("three", seats=3, teams=3, options=NO_ALONE, march=3),
        Setup("six", 6, deck=deck_of(32, joker=False), lone_march=5, rungs=_LADDER_WITH_LONERS),
        Setup(
            "bid",
            seats=4,
            hand_size=MOST_TRICKS,
            options=NO_TRUMP_ALLOWED,
            min_bid=3,
            lone_march=12,
            target=32,
            rungs=_AUCTION_LADDER,
            unit=3,
        ),
    )
}
