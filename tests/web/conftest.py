import random
import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from euchre.tables import fairness, options
from euchre.tables.storage.database import open_database
from tests.tables.databases import database_url, postgres, postgres_url
from tests.web.people import Person
from tests.web.servers import ServerThread

__all__ = ["database_url", "postgres", "postgres_url"]


@pytest.fixture(autouse=True)
def _seeded_tables(request, monkeypatch):
    """A test's tables get the same shuffles and bots in every run."""
    drawn = random.Random(request.node.nodeid)
    seeded = SimpleNamespace(
        token_hex=lambda size: drawn.randbytes(size).hex(), randbits=drawn.getrandbits
    )
    monkeypatch.setattr(fairness, "secrets", seeded)
    monkeypatch.setattr(options, "secrets", seeded)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server whose bots do not pause, and which has no rate limits.

    Tests share it in any order. One that alters or searches its database uses `start_server`.
    """
    running = ServerThread(tmp_path_factory.mktemp("server") / "tables.sqlite")
    yield running
    running.stop()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An empty SQLite database to copy, which is quicker than migrating a new one."""
    path = tmp_path_factory.mktemp("migrated") / "tables.sqlite"
    open_database(str(path)).close()
    return path


@pytest.fixture
def start_server(tmp_path, migrated_file):
    """Starts another server. Takes `time_scale` for the bots' pauses, and any of `Settings`."""
    with ExitStack() as stack:

        def start(database=None, **settings):
            if database is None:
                database = tmp_path / "tables.sqlite"
                if not database.exists():
                    shutil.copy(migrated_file, database)
            running = ServerThread(database, **settings)
            stack.callback(running.stop)
            return running

        yield start


@pytest.fixture
def person():
    """Makes somebody with a browser of their own, at the given server."""
    with ExitStack() as stack:
        yield lambda server, **headers: stack.enter_context(Person(server.url, **headers))
