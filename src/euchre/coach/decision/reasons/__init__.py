"""Why one action is better than another, in a player's words.

A reason has up to four parts: the principle that separates the two actions, a fact of the position
that holds for the better one and not for the other, what the rollouts measured, and what the score
has to do with it. A principle or a fact is offered only when the rollouts show a clear difference
for it to explain.

No sentence says "you": a review explains everybody's decisions, to any reader.
"""

from collections.abc import Sequence

from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import auction, bids, cards, measured, principled
from euchre.coach.principles import Stance, separating
from euchre.coach.wording import Text, say, text
from euchre.language import N_
from euchre.rules import Action, ActionKind, Phase, Suit, View


def reason_for(analysis: Analysis, ranking: Sequence[Action]) -> Text:
    """Why the first action is best, told against the nearest one that is clearly worse."""
    best = ranking[0]
    rivals = [each for each in ranking[1:] if not analysis.are_equal(best, each)]
    if len(ranking) == 1:
        return text(say(N_("There is no choice here.")))
    if not rivals:
        return _no_difference(analysis, best, ranking[1])
    clear = [each for each in rivals if _is_clearly_worse(analysis, best, each)]
    if best.kind is ActionKind.GO_UNDER:
        return reason_against(analysis, best, Action(ActionKind.DECLINE))
    # Between bids, a near thing is worth explaining too: each has its own risks.
    if best.card is None:
        real = [each for each in rivals if analysis.is_considered(each)]
        return reason_against(analysis, best, (real or rivals)[0])
    return reason_against(analysis, best, (clear or rivals)[0])


def reason_against(analysis: Analysis, best: Action, other: Action) -> Text:
    """Why `best` is better than `other`, or why it hardly matters."""
    if analysis.are_equal(best, other):
        return _no_difference(analysis, best, other)
    if stance := stance_against(analysis, best, other):
        return principled.explain(analysis, stance, best, other)
    is_clear = _is_clearly_worse(analysis, best, other)
    exception = principled.exception(analysis, best, other) if is_clear else None
    return text(exception) + _without_principle(analysis, best, other, is_clear)


def stance_against(analysis: Analysis, best: Action, other: Action) -> Stance | None:
    """The principle that `other` breaks and `best` keeps, if the rollouts bear it out here."""
    stance = separating(analysis.view, best, other)
    return stance if stance and _is_clearly_worse(analysis, best, other) else None


def _without_principle(analysis: Analysis, best: Action, other: Action, is_clear: bool) -> Text:
    if analysis.view.phase is Phase.AUCTION:
        return auction.compare(analysis, best, other, is_clear)
    if best.card is None:
        return bids.compare(analysis, best, other, is_clear)
    if not is_clear:
        return text(measured.near_tie(analysis, best, other))
    assert other.card is not None
    return text(cards.fact(analysis, best.card, other.card)) + measured.compare(
        analysis, best, other
    )


def suit_at_issue(view: View, ranking: Sequence[Action]) -> Suit | None:
    """Trump, or in the bidding the suit of the upcard, of the best call, or the hand's longest."""
    if view.maker is not None:
        return view.trump
    if view.phase is Phase.AUCTION:
        return auction.longest_suit(view)
    calls = (action.suit for action in ranking if action.kind is ActionKind.CALL)
    return next(calls, view.upcard_suit)


def _is_clearly_worse(analysis: Analysis, best: Action, other: Action) -> bool:
    gap = analysis.gap(best, other)
    return gap.mean > gap.margin()


def _no_difference(analysis: Analysis, best: Action, other: Action) -> Text:
    if analysis.is_decided:
        return text(say(N_("The points of this deal are settled, whatever is played.")))
    if analysis.view.phase is Phase.BLIND_CALL:
        return text(say(N_("All suits are alike until the cards have been seen.")))
    if best.card is None or other.card is None:
        return text(measured.near_tie(analysis, best, other))
    equals = N_("{best} and {other} are equals: no card that is still out lies between them.")
    return text(say(equals, best=best.card, other=other.card))
