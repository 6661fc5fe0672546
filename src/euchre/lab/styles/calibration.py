"""Whether unseen trumps and aces lie where the beliefs say, in games that the fit has not seen."""

import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from euchre.engine.rollouts import Rollouts
from euchre.engine.styles.impression import Impression
from euchre.engine.styles.tablemates import Tablemates
from euchre.lab.styles.fitting import Person, fit
from euchre.records import RecordedDeal, RecordedGame
from euchre.rules import Phase, Rank

_FIFTHS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
_SAMPLES = 256


class Claim(NamedTuple):
    """The chance that was given of one seat holding one card."""

    chance: float
    is_true: bool


class Band(NamedTuple):
    low: float
    high: float
    claims: int
    said: float
    found: float
    margin: float  # of the difference, at 95%


def leave_each_out(games: Mapping[RecordedGame, list[Person]], executor: Executor) -> list[Band]:
    """Judge each game by a fit to the people of all the others."""
    others = [
        [person for other, people in games.items() if other is not game for person in people]
        for game in games
    ]
    by_game = executor.map(claims_by_deal, games, executor.map(fit, others))
    return bands([claims for by_deal in by_game for claims in by_deal])


def claims_by_deal(game: RecordedGame, people: Impression) -> list[list[Claim]]:
    """What each seat is told at each card that it plays, if strangers are like `people`."""
    tablemates = Tablemates._make(
        replace(each, means=people.means, covariance=people.covariance)
        for each in Tablemates.described()
    )
    return [list(_claims(deal, tablemates)) for deal in game.deals]


def _claims(deal: RecordedDeal, tablemates: Tablemates) -> Iterator[Claim]:
    for decision in deal.decisions():
        view = decision.view
        if view is None or view.phase is not Phase.PLAY or len(view.legal_actions) == 1:
            continue
        rollouts = Rollouts(view, decision.index, tablemates=tablemates)
        rollouts.extend(_SAMPLES, actions=[])
        holders = rollouts.holders()
        cards = [each for each in view.unseen if each.is_trump(view.trump) or each.rank is Rank.ACE]
        for seat, hand in enumerate(deal.known_hands(decision.index)):
            if seat != view.seat and len(hand) == view.hand_sizes[seat]:
                for card in cards:
                    chance, is_true = float(holders[seat, card.index]), card in hand
                    # Most certainties follow from the rules, and would flatter the outer bands.
                    if chance != is_true:
                        yield Claim(chance, is_true)


def bands(deals: Sequence[Sequence[Claim]]) -> list[Band]:
    """The claims of one deal stand or fall together, so the margins count deals."""
    found = []
    for low, high in pairwise(_FIFTHS):
        groups = [
            np.array(own, float)
            for claims in deals
            if (own := [each for each in claims if low <= each.chance < high + (high == 1)])
        ]
        if groups:
            claims = np.concatenate(groups)
            said, true = claims.mean(0).tolist()
            errors = (float((each[:, 0] - each[:, 1] - (said - true)).sum()) for each in groups)
            margin = 1.96 * math.hypot(*errors) / len(claims)
            found.append(Band(low, high, len(claims), said, true, margin))
    return found
