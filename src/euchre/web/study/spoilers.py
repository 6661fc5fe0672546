"""Keeping a day's deals from a player who has yet to finish them."""

from collections.abc import Collection, Iterable

from fastapi import Request

from euchre.language import N_
from euchre.rules import Card, Seat, View
from euchre.tables.errors import RefusedError
from euchre.tables.practice import daily, daily_results
from euchre.web.site import player_of, site_of

_GUARDED_ATTEMPTS = 7


class SpoilerError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            "forbidden",
            N_("That is a deal of the daily duplicate. It opens when you have played all eight."),
        )


def holdings_in(view: View, seat: Seat, held: Collection[Card]) -> list[daily.Holding]:
    """What to look for among the daily's deals: nothing in the other forms, which it never is."""
    return [daily.Holding.of(view, seat, held)] if view.rules.is_four_handed else []


async def refuse_spoilers(
    request: Request, holdings: Iterable[daily.Holding], *, in_any_suits: bool
) -> None:
    attempts = await daily_results.attempts_of(site_of(request).database, await player_of(request))
    unfinished = [day for day, attempt in attempts.items() if not attempt.is_over]
    days = {*unfinished[:_GUARDED_ATTEMPTS], *({daily.today()} - attempts.keys())}
    for holding in holdings:
        if any(daily.gives_away(day, holding, in_any_suits=in_any_suits) for day in days):
            raise SpoilerError
