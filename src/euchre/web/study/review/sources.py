"""What can be reviewed, and by whom: a table's game, an upload, a kept deal, or a day's par."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache, partial

from fastapi import Request

from euchre import coach, records
from euchre.bots import DEFAULT_LEVEL
from euchre.language import N_
from euchre.rules import Game, Seat, View
from euchre.tables.errors import RefusedError
from euchre.tables.practice import daily, daily_results, mistakes, puzzles
from euchre.tables.purposes import Replay
from euchre.tables.state import TableState
from euchre.tables.storage import kept_deals, uploads
from euchre.web.presentation.seat_names import seat_names
from euchre.web.refusals import NoSuchPageError
from euchre.web.rendering import translator_for
from euchre.web.site import player_of, site_of, state_of
from euchre.web.socket.outgoing import table_path
from euchre.web.study.advice.draft import Draft
from euchre.web.study.seals import SealedError, refuse_if_sealed
from euchre.web.study.waiting import read

_UPLOAD = re.compile("upload-([0-9a-f]{16})-([0-9]{1,3})")
_KEPT = re.compile("kept-(.*)")
_PAR = re.compile("expert-([0-9]{4}-[0-9]{2}-[0-9]{2})")


class NoSuchDealError(RefusedError):
    def __init__(self) -> None:
        super().__init__("missing", N_("This game has no such finished deal."))


@dataclass(frozen=True)
class Source:
    """A game to review. It is sent to child processes, which read `content` for themselves."""

    key: str
    content: bytes
    #: Which game of a match, from 0.
    index: int = 0
    #: For a game of our own, whose text has no names.
    names: tuple[str, ...] | None = None
    #: A deal's index, a seat, and who played there in place of the one in `names`.
    stand_ins: tuple[tuple[int, int, str], ...] = ()
    #: The visitor's own seat, if they had one.
    seat: int | None = None
    #: What the pages call a visitor who gave no name. An export keeps the seat's name.
    pronoun: str = ""
    level: str = DEFAULT_LEVEL
    #: The page that the game came from.
    origin: str = "/review"
    #: Whether somebody chose its cards, which could then be the daily's.
    is_chosen: bool = False
    #: The name that a kept deal was given.
    title: str = ""

    @property
    def is_kept(self) -> bool:
        return bool(_KEPT.fullmatch(self.key))

    @property
    def path(self) -> str:
        return f"/review/{self.key}"

    @cached_property
    def version(self) -> tuple[object, ...]:
        """Changes as a table plays on. A finished deal never changes, so `key` names those."""
        people = self.names, self.stand_ins, self.seat, self.pronoun
        return self.key, hashlib.sha256(self.content).digest(), self.title, *people

    def of_game(self, index: int) -> "Source":
        """Another game of the same match."""
        if index == self.index:
            return self
        return replace(self, key=f"{self.key.rpartition('-')[0]}-{index + 1}", index=index)

    def review(
        self, deals: Sequence[coach.DealReview], game: records.RecordedGame | None = None
    ) -> coach.Review:
        """These graded deals, with the names of those who played them."""
        stand_ins = {(index, seat): name for index, seat, name in self.stand_ins}
        return coach.Review(tuple(deals), (game or self.game()).players, stand_ins=stand_ins)

    def record(self) -> records.Record:
        return _read(self.content, self.names, self.title)

    def game(self) -> records.RecordedGame:
        names = self.names and tuple(
            self.pronoun if self.pronoun and seat == self.seat else name
            for seat, name in enumerate(self.names)
        )
        games = _read(self.content, names, self.title).games
        if not 0 <= self.index < len(games):
            raise _missing()
        return games[self.index]

    def deal(self, number: int) -> records.RecordedDeal:
        deals = self.game().deals
        if not 1 <= number <= len(deals) or not deals[number - 1].positions:
            raise NoSuchDealError
        return deals[number - 1]


def upload_path(upload_id: str, game: int = 1) -> str:
    return f"/review/upload-{upload_id}-{game}"


def kept_path(deal_id: str) -> str:
    return f"/review/kept-{deal_id}"


async def kept_deal(request: Request, deal_id: str) -> kept_deals.KeptDeal:
    kept = await kept_deals.find(site_of(request).database, deal_id) if deal_id.isalnum() else None
    if kept is None:
        raise _missing()
    return kept


async def source_of(request: Request, key: str) -> Source:
    if upload := _UPLOAD.fullmatch(key):
        content = await uploads.content_of(site_of(request).database, upload[1])
        if content is None:
            raise _missing()
        return Source(key, content, int(upload[2]) - 1, is_chosen=True)
    if kept := _KEPT.fullmatch(key):
        return await _kept(request, key, await kept_deal(request, kept[1]))
    if par := _PAR.fullmatch(key):
        return await _par(request, key, read_day(par[1]))
    return await _table(request, key)


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise NoSuchPageError from None


async def _kept(request: Request, key: str, kept: kept_deals.KeptDeal) -> Source:
    draft, t = Draft.of(View.parse(kept.view)), translator_for(request)
    is_own = kept.player in (await player_of(request)).ids
    return Source(
        key,
        kept.view.encode(),
        names=tuple(seat.describe(t) for seat in draft.rules.seats),
        seat=draft.you if is_own else None,
        pronoun=t("You") if is_own else "",
        origin=draft.url,
        is_chosen=True,
        title=kept.title,
    )


async def _table(request: Request, table_id: str) -> Source:
    state = await state_of(request, table_id)
    await refuse_if_sealed(site_of(request), state.options.purpose, state.status)
    if state.game is None or not state.finished_deals:
        raise RefusedError("missing", N_("There is no finished deal to review."))
    chosen = state.names
    seat, t = state.seat_of(await player_of(request)), translator_for(request)
    # Between turns of the deal under way the text must stay the same, or nothing could be reused.
    game = state.game
    if game.turn is not None:
        game = game.truncated(len(game.history) - len(game.deal.history))
    return Source(
        table_id,
        str(game).encode(),
        names=tuple(seat_names(chosen, t)),
        stand_ins=await _stand_ins(request, table_id, state),
        seat=seat,
        pronoun=t("You") if seat is not None and chosen[seat] == "" else "",
        level=state.options.level,
        origin=table_path(table_id),
        is_chosen=isinstance(state.options.purpose, Replay),
    )


async def _stand_ins(
    request: Request, table_id: str, state: TableState
) -> tuple[tuple[int, int, str], ...]:
    """Who played the deals that today's sitters did not: an earlier person, or else the bot."""
    finished = len(state.finished_deals)
    places = sorted((index, seat) for index, seat in state.played_by_others if index < finished)
    if not places:
        return ()
    work = partial(
        mistakes.people_by_deal, await puzzles.log_of(site_of(request).database, table_id)
    )
    people, t = await read(request, ("people", table_id, finished), work), translator_for(request)
    found = []
    for index, seat in places:
        names, earlier = list(state.names), people.get((index, seat))
        names[seat] = None if earlier == names[seat] else earlier
        found.append((index, seat, seat_names(names, t)[seat]))
    return tuple(found)


async def _par(request: Request, key: str, day: date) -> Source:
    database, t = site_of(request).database, translator_for(request)
    attempt = (await daily_results.attempts_of(database, await player_of(request))).get(day)
    if attempt is None or not attempt.is_over:
        raise SealedError.daily()
    game = await daily_results.par_of(database, day)
    if game is None:
        raise _missing()
    names = seat_names([t("Expert") if seat is daily.SEAT else None for seat in Seat], t)
    origin = f"/practice/daily/{day}"
    return Source(key, game.encode(), names=tuple(names), level=daily.BOT_LEVEL, origin=origin)


@lru_cache(maxsize=4)
def _read(content: bytes, names: tuple[str, ...] | None, title: str) -> records.Record:
    if names is None:
        return records.read(content)
    if content.startswith(b"view"):
        (game,) = records.from_view(View.parse(content.decode()), players=names).games
        return records.Record((replace(game, title=title),))
    # Only finished deals get into the record, and the record is all that the pages draw on.
    return records.from_game(Game.parse(content.decode()), players=names)


def _missing() -> RefusedError:
    return RefusedError(
        "missing", N_("There is no such record. The link may be cut short, or the file deleted.")
    )
