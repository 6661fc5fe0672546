"""All the principles, and those that apply to a view."""

from collections.abc import Mapping
from functools import lru_cache

from euchre.coach.principles.calling import CALLING
from euchre.coach.principles.following import FOLLOWING
from euchre.coach.principles.hands import Bidding
from euchre.coach.principles.keeping import DISCARDING, GUARDING, THROWING
from euchre.coach.principles.loners import AGAINST_LONERS
from euchre.coach.principles.passing import PASSING
from euchre.coach.principles.principle import Chapter, Principle, Stance, Theme
from euchre.coach.principles.side_leads import SIDE_LEADS
from euchre.coach.principles.stakes import STAKES
from euchre.coach.principles.trump_leads import TRUMP_LEADS
from euchre.coach.principles.turns import Turn
from euchre.rules import Action, Phase, View

_BIDS = (STAKES, CALLING, PASSING)
_CARDS = (DISCARDING, AGAINST_LONERS, GUARDING, TRUMP_LEADS, SIDE_LEADS, FOLLOWING, THROWING)

CATALOGUE: Mapping[str, Principle] = {
    principle.id: principle
    for theme in Theme
    for chapter in (*_BIDS, *_CARDS)
    for principle in chapter.conditions
    if principle.theme is theme
}
"""By id, in the order of the themes."""


@lru_cache(maxsize=32)  # advice asks once for each action
def stances(view: View) -> tuple[Stance, ...]:
    """What each principle that applies to the seat on turn says, the most specific first."""
    if not view.rules.is_four_handed or len(view.legal_actions) < 2:
        return ()
    if view.phase in (Phase.FIRST_ROUND, Phase.SECOND_ROUND):
        bidding = Bidding(view)
        return tuple(
            each for chapter in _BIDS if bidding.holdings for each in chapter.stances(bidding)
        )
    if view.trump is None or view.phase not in (Phase.DISCARD, Phase.PLAY):
        return ()
    turn = Turn(view)
    return tuple(each for chapter in _chapters(turn) for each in chapter.stances(turn))


def separating(view: View, better: Action, worse: Action) -> Stance | None:
    """The most specific principle that favours the one action and opposes the other."""
    return next((each for each in stances(view) if each.separates(better, worse)), None)


def _chapters(turn: Turn) -> list[Chapter[Turn]]:
    if turn.view.phase is Phase.DISCARD:
        return [DISCARDING]
    first = [AGAINST_LONERS, GUARDING] if turn.can_stop_a_loner else [GUARDING]
    if turn.is_leading:
        return [*first, TRUMP_LEADS, SIDE_LEADS]
    return [*first, FOLLOWING] if turn.follows_suit else [*first, FOLLOWING, THROWING]
