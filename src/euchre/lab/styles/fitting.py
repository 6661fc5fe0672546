"""The distribution of styles that best explains recorded games.

Each seat of each game counts as one person, whose traits are drawn from a normal distribution.
Expectation-maximisation finds its means and spreads. Ten deals say little of a person, so a first
guess counts for a few people too.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from euchre.engine.core.stakes import Floats
from euchre.engine.core.style import LATE_BID
from euchre.engine.styles.choices import Choice, choices_in, log_likelihoods
from euchre.engine.styles.family import styles_of
from euchre.engine.styles.impression import TRAITS, Impression
from euchre.engine.styles.learning import standard_scores
from euchre.engine.styles.tablemates import BOLDNESS
from euchre.records import Decision, RecordedDeal, RecordedGame
from euchre.rules import Action, ActionKind, Seat, View

Person = Sequence[Choice]

# The mean and the spread of each trait.
_FIRST_GUESS = {
    **dict.fromkeys(("first_round", "second_round", "loners"), (0.0, 0.15)),
    **dict.fromkeys(("ordering_opponents", "next", "counting_trumps"), (0.0, 0.1)),
    **dict.fromkeys(("makers_trump_leads", "defenders_trump_leads"), (0.0, 0.06)),
    **dict.fromkeys(("ace_leads", "trumping_in", "usual_cards"), (0.0, 0.05)),
    "bid_blur": (-2.2, 0.4),
    "late_bid_blur": (-1.8, 0.4),
    "card_blur": (-3.2, 0.4),
    "bid_wildness": (-4.5, 0.8),
    "card_wildness": (-3.5, 0.8),
    "carelessness": (0.0, 1.0),
}
_GUESS_COUNTS_FOR = 1, 8  # people, in the means and in the spreads
_ALIKE = 0.5  # the correlation between the kinds of boldness, which is too faint to fit
_ROUNDS, _STEPS_A_ROUND = 6, 6
_IS_BIDDING = np.array(
    [
        index < TRAITS.index("makers_trump_leads") or "bid_" in each
        for index, each in enumerate(TRAITS)
    ]
)


def people_in(game: RecordedGame) -> list[Person]:
    """The choices of each seat that a person played, where the record has the whole hand."""
    if not game.rules.is_four_handed:
        return []
    turns = [_turn(deal, decision) for deal in game.deals for decision in deal.decisions()]
    usable = [turn for turn in turns if turn]
    by_seat = (
        choices_in(turn for turn in usable if turn[0].seat == seat) for seat in game.humans or Seat
    )
    return [choices for choices in by_seat if choices]


def _turn(deal: RecordedDeal, decision: Decision) -> tuple[View, Action] | None:
    """A discard that went unrecorded is taken to be the weakest card that fits.

    Leaving those calls out would keep a dealer's passes and lose the pick-ups.
    """
    if decision.view:
        return decision.view, decision.action
    if decision.action.kind is not ActionKind.ORDER or decision.seat != deal.positions[0].dealer:
        return None
    views = [each.view for each in deal.possibilities(decision.index) if each.view]
    return (min(views, key=_strength), decision.action) if views else None


def _strength(view: View) -> tuple[int, int]:
    trumps = sum(card.is_trump(view.upcard_suit) for card in view.hand)
    return trumps, sum(card.rank for card in view.hand)


def fit(people: Iterable[Person]) -> Impression:
    """What to think of a stranger who is like these people."""
    people = list(people)
    means, spreads = np.array([_FIRST_GUESS[trait] for trait in TRAITS]).T.copy()
    # Bids and cards have no trait in common, and samples cover half as many traits far better.
    for is_bidding in (True, False):
        part = _IS_BIDDING if is_bidding else ~_IS_BIDDING
        own = [
            [each for each in person if (each.stage <= LATE_BID) == is_bidding] for person in people
        ]
        means[part], spreads[part] = _fit_part(own, part, means, spreads)
    is_bold = np.isin(TRAITS, list(BOLDNESS))
    correlation = np.maximum(np.eye(len(TRAITS)), _ALIKE * np.outer(is_bold, is_bold))
    covariance = (correlation * np.outer(spreads, spreads)).round(6)
    return Impression(tuple(means.round(4).tolist()), tuple(map(tuple, covariance.tolist())))


def _fit_part(
    people: Sequence[Person], part: NDArray[np.bool_], all_means: Floats, all_spreads: Floats
) -> tuple[Floats, Floats]:
    means, spreads = guessed_means, guessed_spreads = all_means[part], all_spreads[part]
    for_means, for_spreads = _GUESS_COUNTS_FOR
    scores, traits = standard_scores()[:, part], np.tile(all_means, (len(standard_scores()), 1))
    for _ in range(_ROUNDS):
        traits[:, part] = tried = means + scores * spreads
        styles = styles_of(traits)
        fits = np.array([log_likelihoods(person, styles) for person in people]).reshape(
            -1, len(styles)
        )
        fits = np.exp(fits - fits.max(1, keepdims=True))
        for _ in range(_STEPS_A_ROUND):  # on the same samples, weighed anew
            moved = np.square(scores).sum(1) - np.square((tried - means) / spreads).sum(1)
            odds = fits * np.exp(moved / 2)
            counts = (odds / odds.sum(1, keepdims=True)).sum(0)
            means = (counts @ tried + for_means * guessed_means) / (len(people) + for_means)
            squares = counts @ np.square(tried - means) + for_spreads * guessed_spreads**2
            spreads = np.sqrt(squares / (len(people) + for_spreads))
    return means, spreads
