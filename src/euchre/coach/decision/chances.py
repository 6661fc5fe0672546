"""The chance of winning the game from a score, for games to a target and of fixed length."""

import functools
import json

import numpy as np

from euchre.engine.core.from_rules import nearest_preset
from euchre.engine.core.stakes import POINTS, SHIPPED_RATES, Floats, shipped_chances
from euchre.engine.core.state import MAX_POINTS
from euchre.rules import Outcome, OutcomeKind, Seat, Team, View


def before_and_after(view: View, outcome: Outcome | None) -> tuple[float, float]:
    """North-South's chance before a deal and after it. One without a result changes nothing."""
    standing, team = view.standing_before, Team.NORTH_SOUTH
    if standing.is_over:  # records do go on past the end
        result = 0.5 if standing.winner is None else float(standing.winner is team)
        return result, result
    before = chance_before(view, team)
    if outcome is None or outcome.kind is OutcomeKind.REDEAL:
        return before, before
    net = outcome.points[team] - outcome.points[team.other]
    return before, float(chances_after(view, team)[MAX_POINTS + net])


def chance_before(view: View, team: Team) -> float:
    """A team's chance when the cards of this deal had not been dealt yet."""
    rules, is_dealing = view.rules, view.dealer.team is team
    ours, theirs = view.score[team], view.score[team.other]
    if rules.target_score is None:
        return _fixed_length_chance(view, ours - theirs, view.deals_played, view.dealer, team)
    table = shipped_chances(nearest_preset(rules))
    we_need, they_need = rules.target_score - ours, rules.target_score - theirs
    if is_dealing:
        return table.dealing(we_need, they_need)
    return 1 - table.dealing(they_need, we_need)


def chances_after(view: View, team: Team) -> Floats:
    """A team's chance after this deal, for each of its net points from -4 to 4."""
    rules = view.rules
    ours, theirs = view.score[team], view.score[team.other]
    if rules.target_score is None:
        played, dealer = view.deals_played + 1, view.dealer.left
        leads = (ours - theirs + int(points) for points in POINTS)
        return np.array([_fixed_length_chance(view, lead, played, dealer, team) for lead in leads])
    return shipped_chances(nearest_preset(rules)).after(
        rules.target_score - ours, rules.target_score - theirs, view.dealer.team is team
    )


def _fixed_length_chance(view: View, lead: int, played: int, dealer: Seat, team: Team) -> float:
    """The chance of ending ahead, with half for a draw."""
    assert view.rules.num_deals is not None
    left = max(view.rules.num_deals - played, 0)
    spread = _net_points_over(nearest_preset(view.rules), left, dealer.team is team)
    final_leads = lead + np.arange(len(spread)) - left * MAX_POINTS
    return min(1.0, float(spread[final_leads > 0].sum() + spread[final_leads == 0].sum() / 2))


@functools.cache
def _net_points_over(preset: str, deals: int, dealing_first: bool) -> Floats:
    """The chances of each net total over so many deals, from the lowest possible to the highest."""
    if not deals:
        return np.ones(1)
    rates = _dealers_rates(preset)
    later = _net_points_over(preset, deals - 1, not dealing_first)
    return np.convolve(rates if dealing_first else rates[::-1], later).astype(np.float64)


@functools.cache
def _dealers_rates(preset: str) -> Floats:
    """The rates of the dealing team's net points when the end of the game is far off."""
    rates = np.array(json.loads(SHIPPED_RATES.read_text(encoding="utf-8"))[preset][-1][-1], float)
    shares: Floats = rates / rates.sum()
    return shares
