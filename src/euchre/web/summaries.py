"""A player's tables, as the pages list them."""

from dataclasses import dataclass
from datetime import UTC, datetime

from euchre.language import Translator
from euchre.rules import Rules
from euchre.tables import listing
from euchre.tables.identity import Player
from euchre.tables.options import REPLAY
from euchre.tables.practice import daily
from euchre.tables.storage import players
from euchre.tables.storage.database import Database
from euchre.web.presentation.seat_names import seat_names
from euchre.web.socket.outgoing import table_path


@dataclass(frozen=True)
class GameSummary:
    url: str
    updated: datetime
    names: list[str]
    seat: int
    us: int
    them: int
    status: str
    rules: Rules
    level: str
    is_daily: bool
    is_replay: bool
    review_url: str | None

    @classmethod
    def of(cls, table: players.ListedTable, translator: Translator) -> "GameSummary":
        is_daily = daily.day_of(table.summary.purpose) is not None
        has_deals = bool(table.summary.counts[table.seat].deals)
        can_review = table.status == "over" or (has_deals and not is_daily)
        return cls(
            table_path(table.table_id),
            datetime.fromtimestamp(table.updated, UTC),
            seat_names(table.summary.names, translator),
            table.seat,
            *listing.score_of(table),
            "playing" if table.status == "between" else table.status,
            table.summary.rules,
            table.summary.level,
            is_daily,
            table.summary.purpose == REPLAY,
            f"/review/{table.table_id}" if can_review else None,
        )

    @property
    def result(self) -> str | None:
        if self.status != "over":
            return None
        return "drawn" if self.us == self.them else "won" if self.us > self.them else "lost"


async def remembered_name(database: Database, player: Player) -> str:
    """The name that the player had at their latest table."""
    latest = await players.tables_of(database, player, limit=1)
    return str(latest[0].summary.names[latest[0].seat]) if latest else ""
