"""The schema as it is today. A change here needs a new file in migrations/versions."""

import sqlalchemy as sa

# Rows with a column `player` are that player's own, to download or delete (see personal_rows.py).
metadata = sa.MetaData()


def _player(*, primary_key: bool = False) -> sa.Column[str]:
    """A player's id, in a column that is named for the devices of the first release."""
    return sa.Column("device", sa.String(64), key="player", primary_key=primary_key, nullable=False)


# Times are seconds since 1970, which both databases store and compare alike.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("summary", sa.JSON, nullable=False),
    sa.Index("tables_by_status", "status", "updated"),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("event", sa.JSON, nullable=False),
    sqlite_with_rowid=False,
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    _player(),
    sa.Index("seats_by_device", "player"),
)

codes = sa.Table(
    "codes",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column(
        "table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, unique=True
    ),
    sa.Column("expires", sa.Double, nullable=False),
)

# Whoever a table's log names, seated or not. `hidden` takes the table off their lists.
attendees = sa.Table(
    "attendees",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("attendees_by_player", "player"),
)

# A player gets a row with their first name or link.
players = sa.Table(
    "players",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
)

# The former id of a player who was joined to another. What they had stored stays under it.
aliases = sa.Table(
    "aliases",
    metadata,
    sa.Column("alias", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), nullable=False),
    sa.Index("aliases_by_player", "player"),
)

# A device without a row is the player whose id is that device's digest.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), nullable=False),
    sa.Column("label", sa.Text, nullable=False, server_default=""),
    sa.Column("seen", sa.Double, nullable=False, server_default="0"),
    sa.Index("devices_by_player", "player"),
)

# A link that is not `lasting` works once, until it `expires`.
links = sa.Table(
    "links",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    _player(),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("lasting", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("links_by_device", "player"),
)

# A player's mistakes. `tried` and `due` are 0 until the first answer, and `memory` is FSRS's card.
# One that was solved in the first release is never due.
puzzles = sa.Table(
    "puzzles",
    metadata,
    _player(primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("view", sa.Text, nullable=False),
    sa.Column("played", sa.String(32), nullable=False),
    sa.Column("mark", sa.String(2), nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("tried", sa.Double, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("answers", sa.Integer, nullable=False, server_default="0"),
    sa.Column("due", sa.Double),
    sa.Column("memory", sa.Text),
)

# The first answer to each of the shipped puzzles.
bank_answers = sa.Table(
    "bank_answers",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("puzzle", sa.String(32), primary_key=True),
    sa.Column("is_right", sa.Boolean, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

finished_lessons = sa.Table(
    "finished_lessons",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("lesson", sa.String(32), primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
)

# How many of a seat's deals have been searched for mistakes. Once that is all of them, `up_to` is
# the table's `updated`.
searches = sa.Table(
    "searches",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("deals", sa.Integer, nullable=False),
    sa.Column("up_to", sa.Double, nullable=False),
)

attempts = sa.Table(
    "attempts",
    metadata,
    _player(primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
    sa.Column("started", sa.Double, nullable=False),
)

pars = sa.Table(
    "pars",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
)

uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _player(),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
    sa.Index("uploads_by_device", "player"),
)

# `view` is the text of the player's view, at the last step that they tapped in.
kept_deals = sa.Table(
    "kept_deals",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player", sa.String(64), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("view", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.UniqueConstraint("player", "view", name="kept_once"),
)

# A row for each person in a rated game. `mu`, `sigma` and `games` are their rating after it.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.String(64), nullable=False),
    sa.Column("form", sa.String(16), nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("counts", sa.Boolean, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Index("results_by_player", "player", "form", "games"),
)

# One player's grades in one game: a table's, or the one at `place` in an upload. `game` is the key
# of its review. While there is grading to do, `due` is when a process may take it up. `version` is
# the coach's that made `deals`, which is JSON, or null if the game could not be read.
gradings = sa.Table(
    "gradings",
    metadata,
    sa.Column("game", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE")),
    sa.Column("upload_id", sa.ForeignKey("uploads.id", ondelete="CASCADE")),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("form", sa.String(16), nullable=False),
    sa.Column("played", sa.Double, nullable=False),
    sa.Column("due", sa.Double),
    sa.Column("version", sa.String(16)),
    sa.Column("deals", sa.Text),
    sa.Index("gradings_by_player", "player", "played"),
    sa.Index("gradings_by_due", "due"),
    sa.Index("gradings_by_table", "table_id"),
    sa.Index("gradings_by_upload", "upload_id"),
)

# What `expert` has learnt of a player's style; see impressions.py.
impressions = sa.Table(
    "impressions",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("impression", sa.Text, nullable=False),
    sa.Column("last_deal", sa.String(48), nullable=False),
)

# The table and seat are where the two met. The name to show is read from there, and not copied.
blocks = sa.Table(
    "blocks",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("blocked", sa.String(64), primary_key=True),
    sa.Column("table_id", sa.String(32), nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Index("blocks_by_blocked", "blocked"),
)

# Rooms, nights, seasons and leagues. All but `id` and `kind` follows from the log.
club_logs = sa.Table(
    "club_logs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("parent", sa.String(32)),
    sa.Column("due", sa.Double),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("summary", sa.JSON, nullable=False),
    sa.Index("club_logs_by_parent", "parent"),
    sa.Index("club_logs_by_due", "due"),
)

club_events = sa.Table(
    "club_events",
    metadata,
    sa.Column("log_id", sa.ForeignKey("club_logs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("event", sa.JSON, nullable=False),
    sqlite_with_rowid=False,
)

club_members = sa.Table(
    "club_members",
    metadata,
    sa.Column("log_id", sa.ForeignKey("club_logs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("member", sa.String(64), primary_key=True),
    sa.Column("role", sa.String(16), nullable=False),
    sa.Index("club_members_by_member", "member"),
)
