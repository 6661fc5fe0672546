"""When each mistake returns, answers to the bank's puzzles, and finished lessons."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("puzzles", sa.Column("answers", sa.Integer, nullable=False, server_default="0"))
    op.add_column("puzzles", sa.Column("due", sa.Double))
    op.add_column("puzzles", sa.Column("memory", sa.Text))
    op.execute("UPDATE puzzles SET answers = 1 WHERE tried > 0")
    # The queue keeps its order, and a solved puzzle stays retired.
    op.execute("UPDATE puzzles SET due = tried WHERE NOT solved")
    op.create_table(
        "bank_answers",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("puzzle", sa.String(32), primary_key=True),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "finished_lessons",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("lesson", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
