"""The coach's grades of each player's games."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "gradings",
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE")),
        sa.Column("upload_id", sa.String(32), sa.ForeignKey("uploads.id", ondelete="CASCADE")),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("form", sa.String(16), nullable=False),
        sa.Column("played", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("version", sa.String(16)),
        sa.Column("deals", sa.Text),
    )
    op.create_index("gradings_by_player", "gradings", ["player", "played"])
    op.create_index("gradings_by_due", "gradings", ["due"])
    op.create_index("gradings_by_table", "gradings", ["table_id"])
    op.create_index("gradings_by_upload", "gradings", ["upload_id"])
