"""Finished deals, with every hand face up, from which a bot may learn how the others play."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from euchre.bots.bot import Bot
from euchre.language import N_
from euchre.rules import Deal, Game, UnreadableError

MOST_FINISHED = 200
"""So many fit in a request of the bot protocol."""


class Finished(NamedTuple):
    deal: Deal
    score: tuple[int, ...]
    """By team, before the deal."""

    def to_dict(self) -> dict[str, Any]:
        return {"deal": str(self.deal), "score": list(self.score)}


def finished_deals(game: Game) -> list[Finished]:
    """All but a deal that is still in play."""
    return [
        Finished(deal, game.score_before(index))
        for index, deal in enumerate(game.deals)
        if deal.turn is None
    ]


def having_seen(bot: Bot, finished: Iterable[Finished]) -> Bot:
    """The bot as it plays after these deals, in which the same players had the same seats.

    A bot that learns has a method of this name, and is not changed by it. Any other is returned.
    """
    seen = tuple(finished)[:MOST_FINISHED]
    for each in seen:
        _check(each.deal)
    learn = getattr(bot, "having_seen", None)
    return learn(seen) if learn and seen else bot


def read_finished(entries: Any) -> Sequence[Finished]:
    """From a request: a list of what `Finished.to_dict` gives, or of deals' texts alone."""
    if not isinstance(entries, list | None):
        raise _unreadable()
    if len(entries or ()) > MOST_FINISHED:
        template = N_("A request may show at most {most} finished deals.")
        raise UnreadableError("too_many_finished", template, most=MOST_FINISHED)
    found = []
    for entry in entries or ():
        fields = entry if isinstance(entry, dict) else {"deal": entry}
        text, score = fields.get("deal"), fields.get("score") or []
        is_score = isinstance(score, list) and all(type(each) is int for each in score)
        if not isinstance(text, str) or not is_score:
            raise _unreadable()
        found.append(_parse(text, tuple(score)))
    return found


@functools.lru_cache(maxsize=4 * MOST_FINISHED)  # each request shows the same deals again
def _parse(text: str, score: tuple[int, ...]) -> Finished:
    deal = Deal.parse(text)
    return Finished(deal, deal.view(None, score=score or (0,) * len(deal.rules.teams)).score)


def _check(deal: Deal) -> None:
    if deal.turn is not None:
        raise UnreadableError("not_finished", N_("A bot may be shown only deals that are over."))


def _unreadable() -> UnreadableError:
    template = N_('"finished" must list deals as text, or as objects with a "deal" and a "score".')
    return UnreadableError("bad_finished", template)
