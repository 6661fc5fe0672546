"""Each team's chance of winning the game, in any form, to a target or over a number of deals."""

import functools

import numpy as np

from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import NOBODY, Endings
from euchre.engine.views import engine_for
from euchre.rules import Rules, Standing, View

_DIGITS = 12  # beyond these there is only the rounding of the Fourier transform


@functools.lru_cache(maxsize=4096)
def win_chances(standing: Standing, dealer: int) -> tuple[float, ...]:
    """By team, before this seat deals. A draw is shared by the teams that are level on top."""
    rules, teams = standing.rules, len(standing.score)
    if standing.winner is not None:
        return tuple(float(team == standing.winner) for team in range(teams))
    dealers = dealer % teams
    score = standing.score[dealers:] + standing.score[:dealers]
    if standing.is_over or standing.deals_left is not None:
        chances = _chances_of_leading(rules, score, standing.deals_left or 0)
    else:
        chances = engine_for(rules).game_chances(score)
    return tuple(np.roll(chances, dealers).tolist())


def chances_after(view: View, team: int, endings: Endings) -> Floats:
    """A team's chance once the view's deal has had each of these endings."""
    rules, before, teams = view.rules, view.standing_before, len(view.score)
    # Endings are of few kinds, and comparing them is far quicker as plain numbers.
    codes = endings["points"].astype(np.int64) @ (1 << 24, 1 << 16, 1 << 8) + endings["maker"]
    _, examples, kinds = np.unique(codes, return_index=True, return_inverse=True)
    chances = []
    for ending in endings[examples]:
        score = tuple((before.score + ending["points"][:teams].astype(np.int64)).tolist())
        makers = None if ending["maker"] == NOBODY else rules.seats[ending["maker"]].team
        after = Standing(rules, score, before.deals_played + 1, makers)
        chances.append(win_chances(after, view.dealer.left)[team])
    found: Floats = np.array(chances)[kinds]
    return found


def _chances_of_leading(rules: Rules, score: tuple[int, ...], deals: int) -> Floats:
    """After so many more deals, with the teams counted from the next dealer's."""
    gains, shares = _gains_over(rules, deals)
    totals = gains + score
    is_top = totals == totals.max(1, keepdims=True)
    chances: Floats = shares @ (is_top / is_top.sum(1, keepdims=True))
    return chances.round(_DIGITS - 2)


@functools.lru_cache(maxsize=16)
def _gains_over(rules: Rules, deals: int) -> tuple[Floats, Floats]:
    """Rows of what the teams gain on the last of them over so many deals, and how often each is."""
    points, rates = engine_for(rules).deal_rates()
    teams = points.shape[1]
    reach = deals * int(np.ptp(points[rates > 0], axis=1).max())
    shape, axes = (2 * reach + 1,) * (teams - 1), range(teams - 1)
    spectrum = np.ones(1, np.complex128)
    for dealers in range(teams):
        scored, one_deal = np.roll(points, dealers, 1), np.zeros(shape)
        leads = (scored[:, :-1] - scored[:, -1:]).astype(np.int64) % shape[0]
        np.add.at(one_deal, tuple(leads.T), rates)
        spectrum = spectrum * np.fft.rfftn(one_deal) ** len(range(dealers, deals, teams))
    spread = np.fft.irfftn(spectrum, shape, axes) if deals else np.ones(shape)
    is_possible = spread > 10.0**-_DIGITS
    gains = (np.argwhere(is_possible) + reach) % shape[0] - reach
    shares = spread[is_possible]
    return np.pad(gains, [(0, 0), (0, 1)]).astype(np.float64), shares / shares.sum()
