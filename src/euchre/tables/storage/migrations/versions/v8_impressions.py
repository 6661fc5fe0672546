"""What the bots have learnt of each player's style."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "impressions",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("impression", sa.Text, nullable=False),
        sa.Column("last_deal", sa.String(48), nullable=False),
    )
