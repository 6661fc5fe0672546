"""Running the application under uvicorn, on its own socket and any for a tunnel or the network."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import uvicorn

from euchre.tables.errors import SetupError
from euchre.tables.live.hub import Hub
from euchre.tables.storage.database import open_database
from euchre.web.app import create_app
from euchre.web.security import addresses
from euchre.web.security.event_loop import new_event_loop
from euchre.web.security.limits import MAX_MESSAGE_BYTES
from euchre.web.security.origins import Origins
from euchre.web.site import Settings, Site
from euchre.web.study.progress.grader import Grader

DEFAULT_PORT = 8524
_SPARE_PORTS = 20
_PING_SECONDS = 15


class _Listener(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to whoever runs the `Server`."""
        yield


class Server:
    """Making one takes the port and opens the database, or raises `SetupError`."""

    def __init__(self, settings: Settings) -> None:
        public_url = settings.public_url and addresses.public_origin(settings.public_url)
        with ExitStack() as on_failure:
            self._socket = on_failure.enter_context(_bind(settings.host, settings.port))
            self.port: int = self._socket.getsockname()[1]
            origins = Origins(settings.host, self.port, public_url, self._serve_on)
            self._tunnel_socket = None
            if settings.has_tunnel:
                self._tunnel_socket = on_failure.enter_context(_bind("127.0.0.1", 0))
                origins.tunnel_port = self._tunnel_socket.getsockname()[1]
            database = open_database(settings.database)
            on_failure.callback(database.close)
            hub = Hub(database, settings.timing, settings.limits.live_tables)
            self.site = Site(settings, hub, origins)
            on_failure.pop_all()
        self._configure = partial(
            uvicorn.Config,
            create_app(self.site),
            http="h11",
            ws="websockets-sansio",
            lifespan="off",
            # Paths hold invitations and links to devices, so requests are not logged.
            access_log=False,
            log_config=None,
            log_level=logging.ERROR,
            server_header=False,
            proxy_headers=bool(public_url),
            # Up to here a long message is refused in words; beyond, the socket is closed unread.
            ws_max_size=2 * MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            timeout_graceful_shutdown=2,
        )
        self._listeners: dict[_Listener, asyncio.Task[None]] = {}
        self._stopping = False

    def run(self, on_ready: Callable[[], object] = lambda: None) -> None:
        """Serve until `stop` is called."""
        try:
            with asyncio.Runner(loop_factory=new_event_loop) as runner:
                runner.run(self._serve(on_ready))
        finally:
            self.site.database.close()

    def stop(self) -> None:
        """Safe to call from a signal handler or another thread."""
        self._stopping = True
        for listener in list(self._listeners):
            listener.should_exit = True

    async def _serve(self, on_ready: Callable[[], object]) -> None:
        async with self.site.hub, self.site.clubs, self.site.director:
            first = self._serve_on(self._socket)
            if self._tunnel_socket:
                self._serve_on(
                    self._tunnel_socket, proxy_headers=True, forwarded_allow_ips="127.0.0.1"
                )
            on_ready()
            try:
                async with Grader(self.site):
                    await first
            finally:
                self.stop()
                await asyncio.gather(*self._listeners.values(), return_exceptions=True)
                self.site.queues.close()

    def _serve_on(self, listening: socket.socket, **options: Any) -> asyncio.Task[None]:
        listener = _Listener(self._configure(**options))
        self._listeners[listener] = task = asyncio.create_task(listener.serve([listening]))
        if self._stopping:
            self.stop()
        return task


def _bind(host: str, port: int | None) -> socket.socket:
    # Nearby ports first, so that the same one is likely next time, and old tabs find it again.
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS), 0] if port is None else [port]
    while True:
        candidate = ports.pop(0)
        try:
            return addresses.listen(host, candidate)
        except (OSError, UnicodeError) as error:
            taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
            if not (taken and ports):
                raise SetupError(
                    addresses.CANNOT_LISTEN,
                    address=f"{host}:{candidate}",
                    cause=addresses.cause_of(error),
                ) from error
