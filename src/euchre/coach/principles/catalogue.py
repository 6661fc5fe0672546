"""All the principles, and those that apply to a view."""

from collections.abc import Mapping
from functools import lru_cache

from euchre.coach.principles.bidding import BIDDING
from euchre.coach.principles.following import FOLLOWING
from euchre.coach.principles.hands import Bidding
from euchre.coach.principles.keeping import DISCARDING, KEEPING
from euchre.coach.principles.leading import LEADING
from euchre.coach.principles.principle import Principle, Stance, Theme
from euchre.coach.principles.turns import Turn
from euchre.rules import Action, Phase, View

CATALOGUE: Mapping[str, Principle] = {
    principle.id: principle
    for theme in Theme
    for chapter in (BIDDING, DISCARDING, LEADING, FOLLOWING, KEEPING)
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
        return tuple(BIDDING.stances(bidding)) if bidding.holdings else ()
    if view.trump is None or view.phase not in (Phase.DISCARD, Phase.PLAY):
        return ()
    turn = Turn(view)
    if view.phase is Phase.DISCARD:
        return tuple(DISCARDING.stances(turn))
    if not view.trick.cards:
        return tuple(LEADING.stances(turn))
    return (*FOLLOWING.stances(turn), *KEEPING.stances(turn))


def separating(view: View, better: Action, worse: Action) -> Stance | None:
    """The most specific principle that favours the one action and opposes the other."""
    return next((each for each in stances(view) if each.separates(better, worse)), None)
