"""The chance of winning the game from a score, for games to a target and of fixed length."""

import numpy as np

from euchre.engine import chances
from euchre.engine.core.stakes import POINTS, Floats
from euchre.engine.core.state import ENDING, MAX_POINTS, NOBODY
from euchre.rules import Outcome, OutcomeKind, Team, View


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
    return chances.win_chances(view.standing_before, view.dealer)[team]


def chances_after(view: View, team: Team) -> Floats:
    """A team's chance after this deal, for each of its net points from the least to the most."""
    endings = np.zeros(len(POINTS), ENDING)
    endings["points"][:, team], endings["points"][:, team.other] = (
        POINTS.clip(0),
        -POINTS.clip(None, 0),
    )
    endings["maker"] = NOBODY
    return chances.chances_after(view, team, endings)
