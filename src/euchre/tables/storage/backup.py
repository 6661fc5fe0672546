"""Backups. Whichever database it comes from, a backup is one SQLite file, and fits into either."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext

from euchre.language import N_, EuchreError
from euchre.tables.storage.database import make_engine, migrate, parse_address

_ROWS_AT_ONCE = 100  # An upload's row may hold 2 MiB.
_SQLITE_SUFFIXES = ("", "-wal", "-shm")
_OTHER_CLIENTS = sa.text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
)


class BackupError(EuchreError):
    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__("backup", template, **fields)


class _NoGamesError(BackupError):
    def __init__(self, name: object) -> None:
        super().__init__(N_("{name} is not a database of Best Bower's."), name=name)


class _InUseError(BackupError):
    def __init__(self) -> None:
        super().__init__(N_("The database is in use. Stop Best Bower, and then restore."))


def dated_name(stem: str) -> str:
    return f"{stem}-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite"


def back_up(address: str, file: Path) -> None:
    """Write the database as it is at one instant. A server may be running on it."""
    url = parse_address(address)
    with _failing_in_words(url.database), _new_file(file) as unfinished:
        if url.drivername == "sqlite":
            _copy_sqlite(Path(url.database or ""), unfinished)
        else:
            _copy_postgres(url, unfinished)


def restore(file: Path, address: str, keep_in: Path) -> Path | None:
    """Make the database hold just what the backup does.

    Returns the file that keeps what it held before, if anything: beside a SQLite database, and
    otherwise in the folder `keep_in`.
    """
    url = parse_address(address)
    with tempfile.TemporaryDirectory() as scratch:
        # The backup itself is never changed, though it may come from an older release.
        current = Path(scratch, "backup.sqlite")
        with _failing_in_words(file):
            _copy_sqlite(file, current)
            with _engine(current) as engine:
                migrate(engine)
        with _failing_in_words(url.database):
            if url.drivername == "sqlite":
                return _restore_sqlite(current, Path(url.database or ""))
            return _restore_postgres(current, url, keep_in)


def _restore_sqlite(backup: Path, database: Path) -> Path | None:
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    kept = _place_to_keep(database.parent) if database.exists() else None
    with _new_file(database, replacing=True) as unfinished:
        _copy_sqlite(backup, unfinished)
        if kept:
            _check_unused(database)
        for suffix in _SQLITE_SUFFIXES:
            part = Path(f"{database}{suffix}")
            # Moved, not copied, since it may be too damaged to read. A log that is left behind
            # would be replayed into the new file.
            if part.exists():
                part.rename(f"{kept or _place_to_keep(database.parent)}{suffix}")
    return kept


def _check_unused(database: Path) -> None:
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        try:
            # With a write-ahead log, this fails while any other connection is open.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise _InUseError from error


def _restore_postgres(backup: Path, url: sa.URL, keep_in: Path) -> Path | None:
    with _engine(url) as engine, _engine(backup) as source:
        with engine.connect() as connection:
            if connection.scalar(_OTHER_CLIENTS):
                raise _InUseError
            is_empty = _revision(connection) is None
        kept = None if is_empty else _place_to_keep(keep_in)
        if kept:
            keep_in.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _new_file(kept) as unfinished:
                _copy_postgres(url, unfinished)
        migrate(engine)
        with source.connect() as reading, engine.begin() as writing:
            _replace_rows(reading, writing)
    return kept


def _place_to_keep(folder: Path) -> Path:
    while (path := folder / dated_name("before-restore")).exists():
        time.sleep(0.1)
    return path


def _copy_sqlite(source: Path, target: Path) -> None:
    source.stat()  # SQLite would make a missing file.
    with closing(sqlite3.connect(source, timeout=10)) as connection:
        listed = connection.execute("SELECT name FROM sqlite_master").fetchall()
        if not {("alembic_version",), ("events",)} <= set(listed):
            raise _NoGamesError(source)
        # This reads every row in one transaction, so it also finds a damaged file.
        connection.execute("VACUUM INTO ?", [str(target)])


def _copy_postgres(url: sa.URL, target: Path) -> None:
    with _engine(url) as source, source.connect() as reading, _engine(target) as copy:
        reading.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        revision = _revision(reading)
        if revision is None:
            raise _NoGamesError(url.database)
        # The source is not migrated: the server that runs on it may be of an older release.
        migrate(copy, revision)
        with copy.begin() as writing:
            _replace_rows(reading, writing)


def _replace_rows(source: sa.Connection, target: sa.Connection) -> None:
    """One of the two is SQLite. Its tables are the ones to copy: the other may hold strangers'."""
    stored = sa.MetaData()
    stored.reflect(source if source.dialect.name == "sqlite" else target)
    for table in reversed(stored.sorted_tables):
        target.execute(table.delete())
    for table in stored.sorted_tables:
        # JSON goes over as text, so that it arrives letter for letter.
        as_text = {column.name for column in table.c if isinstance(column.type, sa.JSON)}
        read = sa.select(*(sa.cast(c, sa.Text) if c.name in as_text else c for c in table.c))
        columns = (sa.column(c.name, None if c.name in as_text else c.type) for c in table.c)
        insert = sa.table(table.name, *columns).insert()
        for rows in source.execute(read.execution_options(yield_per=_ROWS_AT_ONCE)).partitions():
            target.execute(insert, [dict(zip(table.c.keys(), row, strict=True)) for row in rows])


def _revision(connection: sa.Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


@contextmanager
def _engine(place: sa.URL | Path) -> Iterator[sa.Engine]:
    if isinstance(place, Path):
        # Without the server's write-ahead log, so that the result is one file.
        engine = sa.create_engine(sa.URL.create("sqlite", database=str(place)))
    else:
        engine = make_engine(place)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _new_file(file: Path, *, replacing: bool = False) -> Iterator[Path]:
    """An empty, private file, which gets its name only once it is whole and on the disk."""
    if file.exists() and not replacing:
        raise BackupError(N_("{path} exists already: choose another name."), path=file)
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}-")
    os.close(handle)
    unfinished = Path(name)
    try:
        yield unfinished
        with unfinished.open("rb+") as written:
            os.fsync(written.fileno())
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def _failing_in_words(name: object) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, sa.exc.DBAPIError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise BackupError(N_("Cannot copy {name}: {cause}"), name=name, cause=cause) from error
