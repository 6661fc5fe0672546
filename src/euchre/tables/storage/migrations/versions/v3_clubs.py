"""The logs of rooms, nights, seasons and leagues."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "club_logs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("parent", sa.String(32)),
        sa.Column("due", sa.Double),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
    )
    op.create_index("club_logs_by_parent", "club_logs", ["parent"])
    op.create_index("club_logs_by_due", "club_logs", ["due"])
    op.create_table(
        "club_events",
        sa.Column("log_id", sa.String(32), _of_a_log(), primary_key=True),
        sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("event", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "club_members",
        sa.Column("log_id", sa.String(32), _of_a_log(), primary_key=True),
        sa.Column("member", sa.String(64), primary_key=True),
        sa.Column("role", sa.String(16), nullable=False),
    )
    op.create_index("club_members_by_member", "club_members", ["member"])


def _of_a_log() -> sa.ForeignKey:
    return sa.ForeignKey("club_logs.id", ondelete="CASCADE")
