"""A player's tables, as the pages list them."""

from dataclasses import dataclass
from datetime import UTC, datetime

from euchre.language import Translator
from euchre.rules import FORMS, Form, Rules
from euchre.tables.purposes import Daily, Replay
from euchre.tables.storage.game_lists import Row
from euchre.tables.storage.players import ListedTable
from euchre.web.presentation.seat_names import seat_names
from euchre.web.socket.outgoing import table_path


@dataclass(frozen=True)
class GameSummary:
    table_id: str
    updated: datetime
    status: str
    #: None if the table's summary cannot be read. All that follows is then empty.
    rules: Rules | None = None
    partners: tuple[str, ...] = ()
    opponents: tuple[str, ...] = ()
    #: By team, the player's own first.
    score: tuple[int, ...] = ()
    result: str | None = None
    is_daily: bool = False
    is_replay: bool = False
    review_url: str | None = None

    @classmethod
    def of(cls, table: Row | ListedTable, translator: Translator) -> "GameSummary":
        summary, updated = table.summary, datetime.fromtimestamp(table.updated, UTC)
        status = "playing" if table.status == "between" else table.status
        if summary is None or (table.seat or 0) >= len(summary.names):
            return cls(table.table_id, updated, status)
        seats = summary.rules.seats
        own, names = seats[table.seat or 0], seat_names(summary.names, translator)
        others = own.clockwise[:-1]
        teams = dict.fromkeys(seat.team for seat in (own, *others))
        is_daily = isinstance(summary.purpose, Daily)
        is_sealed = summary.purpose.seals_deals
        can_review = status == "over" or (summary.counts[own].deals > 0 and not is_sealed)
        results: dict[int | None, str] = {None: "drawn", own.team: "won"}
        return cls(
            table.table_id,
            updated,
            status,
            summary.rules,
            partners=tuple(names[seat] for seat in others if seat.team is own.team),
            opponents=tuple(names[seat] for seat in others if seat.team is not own.team),
            score=tuple(summary.score[team] for team in teams),
            result=results.get(summary.leader, "lost") if status == "over" else None,
            is_daily=is_daily,
            is_replay=isinstance(summary.purpose, Replay),
            review_url=f"/review/{table.table_id}" if can_review else None,
        )

    @property
    def url(self) -> str:
        return table_path(self.table_id)

    @property
    def form(self) -> Form | None:
        return None if self.rules is None else FORMS[self.rules.form]
