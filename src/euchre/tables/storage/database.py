"""Opening SQLite or PostgreSQL, and running queries off the event loop."""

import asyncio
import logging
import re
import shutil
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from euchre.language import N_
from euchre.tables.errors import SetupError, UnavailableError

T = TypeVar("T")

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"euchre")
_QUERY_THREADS = 4
# Without these, a connection whose other end has vanished would hang for many minutes.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}
_KEYWORDS = re.compile(
    r"(host|hostaddr|port|dbname|database|server|user|password|sslmode|service)\s*=", re.IGNORECASE
)
_POSTGRES_DISK_FULL = "53100"
_LEAST_FREE_BYTES = 2**20

logger = logging.getLogger(__name__)


class Database:
    """A migrated database. Work on it is a function of a connection, run in one transaction."""

    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_postgres = engine.dialect.name == "postgresql"
        self._threads = ThreadPoolExecutor(_QUERY_THREADS, thread_name_prefix="euchre-query")

    async def run(self, work: Callable[[sa.Connection], T], threads: Executor | None = None) -> T:
        """Do the work in a thread and commit it, or raise `UnavailableError`."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(threads or self._threads, self._transact, work)

    async def run_again_on_conflict(self, work: Callable[[sa.Connection], T]) -> T:
        """For work that inserts what it finds missing, which another may insert first."""
        with suppress(sa.exc.IntegrityError):
            return await self.run(work)
        return await self.run(work)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    def _transact(self, work: Callable[[sa.Connection], T], *, retry: bool = True) -> T:
        try:
            with self.engine.begin() as connection:
                return work(connection)
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            # After a restart of the database every pooled connection is dead, but a new one works.
            if retry and getattr(error, "connection_invalidated", False):
                return self._transact(work, retry=False)
            raise UnavailableError(_cause(error), is_full=self._is_full(error)) from error

    def _is_full(self, error: Exception) -> bool:
        cause = getattr(error, "orig", None)
        if self.is_postgres:
            return getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
        if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            return True
        # With no room for its journal, SQLite reports only an I/O error.
        with suppress(OSError):
            return shutil.disk_usage(self.engine.url.database or "").free < _LEAST_FREE_BYTES
        return False


def open_database(address: str) -> Database:
    """Open a database by its URL, or SQLite by a file's name, and bring its schema up to date."""
    url = parse_address(address)
    try:
        if url.drivername == "sqlite":
            _check_not_emptied(Path(url.database or ""))
        engine = make_engine(url)
        try:
            migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    except (sa.exc.DBAPIError, OSError) as error:
        raise SetupError(
            N_("Cannot open the database {database}: {cause}"),
            database=url.database,  # Not the URL, which may hold a password.
            cause=_cause(error),
        ) from error
    return Database(engine)


def parse_address(address: str) -> sa.URL:
    address = address.strip()
    if _KEYWORDS.match(address):
        raise SetupError(
            N_("Give PostgreSQL as a URL, not as keywords: postgresql://user:password@host/name")
        )
    unusable = SetupError(N_("The database must be a SQLite file or a postgresql:// URL."))
    try:
        url = (
            sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
        )
    except (sa.exc.ArgumentError, ValueError) as error:
        raise unusable from error
    backend = url.get_backend_name().lower()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return url.set(drivername="sqlite", database=str(Path(url.database).expanduser()))
    raise unusable


def make_engine(url: sa.URL) -> sa.Engine:
    return _sqlite_engine(url) if url.drivername == "sqlite" else _postgres_engine(url)


def _check_not_emptied(file: Path) -> None:
    if not file.is_file() or file.stat().st_size:
        return
    journal = file.with_name(f"{file.name}-wal")
    # SQLite would delete the journal, and with it all that is left.
    if journal.is_file() and journal.stat().st_size:
        raise SetupError(
            N_(
                "The database {database} has been emptied. Restore a backup, or move {journal} "
                "away to start anew."
            ),
            database=str(file),
            journal=journal.name,
        )
    logger.warning(
        "The database %s is an empty file, so it starts anew. If it held games, stop the server "
        "and restore a backup.",
        file,
    )


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    Path(url.database or "").parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": 10}, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        _use_write_ahead_log(connection)
        # A commit returns only when the disk has it. On macOS that takes `fullfsync` as well.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # When two servers open a new file together, SQLite refuses one of them without waiting.
    for _ in range(20):
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
            return
        time.sleep(0.05)
    connection.execute("PRAGMA journal_mode = WAL")


def _postgres_engine(url: sa.URL) -> sa.Engine:
    url = url.set(query={**_POSTGRES_TIMEOUTS, **url.query})
    try:
        return sa.create_engine(url, pool_size=_QUERY_THREADS + 1, hide_parameters=True)
    except ImportError as error:
        raise SetupError(
            N_("PostgreSQL needs its driver: install it with pip install 'psycopg[binary]'.")
        ) from error


def migrate(engine: sa.Engine, revision: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        # Servers that start together take turns, and a crash leaves no half-made schema.
        if engine.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise SetupError(
                N_("The database belongs to a newer release of Best Bower, or to another program.")
            )
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
