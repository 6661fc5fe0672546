"""Word between the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

A notice may be lost, so nothing depends on one: it only makes news travel sooner.
With SQLite there are no notices.
"""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from euchre.tables.errors import UnavailableError
from euchre.tables.storage.database import Database

Notice = dict[str, Any]

_NOTIFY = sa.text(
    "SELECT pg_notify(:channel, payload) FROM unnest(CAST(:payloads AS text[])) AS payload"
)
_POLL_SECONDS = 0.25
_RECONNECT_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Notices:
    def __init__(self, database: Database, channel: str = "euchre_tables_1") -> None:
        #: Whether another process could hear a notice at all.
        self.has_listeners = database.is_postgres
        self._channel = channel
        self._database = database
        self._process = secrets.token_hex(6)
        self._stopping = threading.Event()
        self._listener: threading.Thread | None = None
        self._outbox: list[Notice] = []
        self._sender: asyncio.Task[None] | None = None

    def listen(self, receive: Callable[[Notice], None], connected: Callable[[], None]) -> None:
        """Call back on the running loop: with other processes' notices, and after a gap in them."""
        if self._database.is_postgres:
            call = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = threading.Thread(
                target=self._keep_listening,
                args=(lambda notice: call(receive, notice), lambda: call(connected)),
                name="euchre-notices",
                daemon=True,
            )
            self._listener.start()

    def send(self, notice: Notice) -> None:
        """Tell the other processes soon, without waiting."""
        if self._database.is_postgres:
            self._outbox.append(notice)
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._empty_outbox())

    def send_with(self, connection: sa.Connection, notices: Sequence[Notice]) -> None:
        """Tell the other processes when this connection's transaction commits."""
        if self._database.is_postgres:
            payloads = [json.dumps({**notice, "process": self._process}) for notice in notices]
            connection.execute(_NOTIFY, {"channel": self._channel, "payloads": payloads})

    async def close(self) -> None:
        self._stopping.set()
        if self._sender is not None:
            await self._sender
        if self._listener is not None:
            await asyncio.to_thread(self._listener.join)

    async def _empty_outbox(self) -> None:
        while self._outbox:
            notices, self._outbox = self._outbox, []
            try:
                await self._database.run(partial(self.send_with, notices=notices))
            except UnavailableError as error:
                logger.debug("Notices were not sent: %s", error)

    def _keep_listening(
        self, receive: Callable[[Notice], object], connected: Callable[[], object]
    ) -> None:
        import psycopg

        url = self._database.engine.url
        _, options = self._database.engine.dialect.create_connect_args(url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(autocommit=True, **options) as connection:
                    connection.execute(f"LISTEN {self._channel}")
                    connected()
                    while not self._stopping.is_set():
                        for message in connection.notifies(timeout=_POLL_SECONDS):
                            notice = json.loads(message.payload)
                            if notice["process"] != self._process:
                                receive(notice)
            except (psycopg.Error, ValueError, KeyError) as error:
                logger.debug("Listening starts again: %s", error)
                self._stopping.wait(_RECONNECT_SECONDS)
