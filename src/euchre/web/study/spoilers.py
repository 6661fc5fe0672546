"""Keeping sealed deals from the coach when their cards are typed in or uploaded."""

from collections.abc import Collection, Iterable

from fastapi import Request

from euchre.rules import Card, Seat, View
from euchre.tables.practice import daily, daily_results
from euchre.web.site import player_of, site_of
from euchre.web.study.seals import SealedError, refuse_during_duplicate

_GUARDED_ATTEMPTS = 7


def holdings_in(view: View, seat: Seat, held: Collection[Card]) -> list[daily.Holding]:
    """What to look for among the daily's deals: nothing in the other forms, which it never is."""
    return [daily.Holding.of(view, seat, held)] if view.rules.is_four_handed else []


async def refuse_spoilers(
    request: Request, holdings: Iterable[daily.Holding], *, in_any_suits: bool
) -> None:
    site, player = site_of(request), await player_of(request)
    await refuse_during_duplicate(site, player)
    attempts = await daily_results.attempts_of(site.database, player)
    unfinished = [day for day, attempt in attempts.items() if not attempt.is_over]
    days = {*unfinished[:_GUARDED_ATTEMPTS], *({daily.today()} - attempts.keys())}
    for holding in holdings:
        if any(daily.gives_away(day, holding, in_any_suits=in_any_suits) for day in days):
            raise SealedError.daily()
