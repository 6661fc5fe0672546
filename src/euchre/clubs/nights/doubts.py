"""Why a score can hardly be right. A doubt is a question, since a club may have its own rules."""

from euchre.clubs.nights.settings import Settings
from euchre.clubs.scorebook import Score
from euchre.language import N_, Message

_LONE_MARCH = 4


def doubt_about(score: Score, settings: Settings) -> Message | None:
    loners = [sum(score.loners[side::2]) for side in (0, 1)]
    for points, count in zip(score.points, loners, strict=True):
        if count * _LONE_MARCH > points:
            return Message(
                N_("A loner scores 4, so that side should have at least {least} points."),
                least=count * _LONE_MARCH,
            )
    best, total = max(score.points), sum(score.points)
    if deals := settings.deals:
        if sum(map(_fewest_deals, score.points)) > deals:
            return Message(N_("So many points cannot be made in {deals} deals."), deals=deals)
        if total - (_LONE_MARCH - 1) * sum(loners) < deals and not settings.minutes:
            return Message(
                N_("That is too few points for {deals} deals, unless some were passed out."),
                deals=deals,
            )
    elif target := settings.target:
        if min(score.points) >= target:
            return Message(N_("Both sides cannot reach {target}."), target=target)
        if best >= target + _LONE_MARCH:
            return Message(N_("A game to {target} ends before {best}."), target=target, best=best)
        if best < target and not settings.minutes:
            return Message(N_("Neither side has reached {target}."), target=target)
    return None


def _fewest_deals(points: int) -> int:
    """A deal scores 1, 2 or 4."""
    fours, rest = divmod(points, _LONE_MARCH)
    return fours + rest.bit_count()
