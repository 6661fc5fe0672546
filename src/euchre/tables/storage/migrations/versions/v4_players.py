"""Players with names and lasting links, and who has been at each table."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    players = op.create_table(
        "players",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "aliases",
        sa.Column("alias", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(64), nullable=False),
    )
    op.create_index("aliases_by_player", "aliases", ["player"])
    of_a_table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    attendees = op.create_table(
        "attendees",
        sa.Column("table_id", sa.String(32), of_a_table, primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_index("attendees_by_player", "attendees", ["player"])
    op.add_column("devices", sa.Column("label", sa.Text, nullable=False, server_default=""))
    op.add_column("devices", sa.Column("seen", sa.Double, nullable=False, server_default="0"))
    op.add_column(
        "links", sa.Column("lasting", sa.Boolean, nullable=False, server_default=sa.false())
    )

    # What each joined device had stored stays under its digest, now an alias of the player.
    op.execute("INSERT INTO aliases SELECT device, player FROM devices WHERE device != player")
    op.execute(
        "INSERT INTO devices (device, player) SELECT DISTINCT device, device FROM seats "
        "WHERE device NOT IN (SELECT device FROM devices)"
    )
    op.bulk_insert(players, [{"player": each, "name": name} for each, name in _names().items()])
    op.bulk_insert(attendees, [{"table_id": table, "player": each} for table, each in _sitters()])


def _names() -> dict[str, str]:
    """The name that each player gave last."""
    names = {player: "" for (player,) in _select("player FROM devices")}
    for player, seat, summary in _select(
        "devices.player, seats.seat, CAST(tables.summary AS TEXT) FROM seats "
        "JOIN devices ON devices.device = seats.device JOIN tables ON tables.id = seats.table_id "
        "ORDER BY tables.updated"
    ):
        if name := _text_in(summary, "names", seat):
            names[player] = name
    return names


def _sitters() -> set[tuple[str, str]]:
    """Also those who sat down and stood up again, whom only the log remembers."""
    found = {(table, device) for table, device in _select("table_id, device FROM seats")}
    for table, event in _select(
        "table_id, CAST(event AS TEXT) FROM events WHERE CAST(event AS TEXT) LIKE '%\"sat\"%'"
    ):
        if device := _text_in(event, "device"):
            found.add((table, device))
    return found


def _select(query: str) -> list[Any]:
    return list(op.get_bind().execute(sa.text(f"SELECT {query}")))


def _text_in(stored: str, *path: str | int) -> str:
    """Empty where the row is damaged, which must not stop the others from coming through."""
    try:
        value = json.loads(stored)
        for key in path:
            value = value[key]
    except (ValueError, LookupError, TypeError):
        return ""
    return value if isinstance(value, str) else ""
