"""Turns an analysis into advice."""

from dataclasses import replace
from itertools import takewhile

from euchre.coach.card_count import CardCount
from euchre.coach.decision.advice import Advice, Ending, Option, Whereabouts
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import reason_against, reason_for, stance_against, suit_at_issue
from euchre.coach.wording import Text, label
from euchre.rules import Action, Rank, sort_hand


def conclude(analysis: Analysis, played: Action | None = None) -> Advice:
    """If `played` is an equal of the best action, it takes that one's place in all that is said."""
    best = analysis.best()
    if played is not None and analysis.are_equal(played, best):
        best = played
    others = [_option(analysis, best, each) for each in analysis.view.legal_actions if each != best]
    others.sort(key=lambda each: _rank(analysis, each))
    # What ranks below an action that is clearly worse is no close call, however wide its margin.
    close = len(list(takewhile(lambda each: each.is_close, others)))
    others[close:] = [replace(each, is_close=False) for each in others[close:]]
    ranking = [best, *(each.action for each in others)]
    return Advice(
        analysis.view,
        analysis.samples,
        (_option(analysis, best, best), *others),
        reason_for(analysis, ranking),
        _whereabouts(analysis, ranking),
    )


def _option(analysis: Analysis, best: Action, action: Action) -> Option:
    chance_gap, points_gap = analysis.chance_gap(best, action), analysis.points_gap(best, action)
    lost_chance, lost_points = chance_gap.mean, points_gap.mean
    # An action that led the best by too little to overrule it is shown level with it.
    if analysis.by_points:
        lost_points = max(lost_points, 0.0)
    else:
        lost_chance = max(lost_chance, 0.0)
    gap = analysis.gap(best, action)
    is_equal = analysis.are_equal(best, action)
    # A loner that cannot gain is no close call, however little it loses.
    is_needless = action.alone and not analysis.is_considered(action) and action != best
    stance = stance_against(analysis, best, action)
    return Option(
        label=label(action, analysis.view),
        points=float(analysis.points(best).mean()) - lost_points,
        win_chance=min(max(float(analysis.chances(best).mean()) - lost_chance, 0.0), 1.0),
        gap=lost_chance,
        margin=chance_gap.margin(),
        points_gap=lost_points,
        points_margin=points_gap.margin(),
        is_close=gap.mean <= gap.margin() and not is_needless,
        is_equal=is_equal,
        chances=tuple(analysis.share(action, ending) for ending in Ending),
        reason=Text() if action == best else reason_against(analysis, best, action),
        principle=stance.principle.id if stance else None,
    )


def _rank(analysis: Analysis, option: Option) -> tuple[float, bool, bool, float]:
    lost = option.points_gap if analysis.by_points else option.gap
    return lost, not option.is_equal, not option.is_close, option.points_gap


def _whereabouts(analysis: Analysis, ranking: list[Action]) -> tuple[Whereabouts, ...]:
    trump = suit_at_issue(analysis.view, ranking)
    holders = analysis.holders()
    cards = [
        card
        for card in CardCount(analysis.view, trump).out
        if card.is_trump(trump) or card.rank is (Rank.NINE if analysis.view.low else Rank.ACE)
    ]
    return tuple(
        Whereabouts(card, tuple(holders[:, card.index].tolist()))
        for card in sort_hand(cards, trump)
    )
