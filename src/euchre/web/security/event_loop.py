"""The event loop that the server runs on, which no visitor's connection may stop."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# The system's own numbers for a connection that was reset, aborted or timed out on its way in.
_WINDOWS_CONNECTION_LOST = (64, 121, 1236)
_PAUSE_AFTER_A_FAILURE = 0.1


async def accept_in_the_end(accept: Callable[[], Awaitable[T]], listener: socket.socket) -> T:
    """The next connection, however many fail before it."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if listener.fileno() == -1:
                raise
            # Another failure, such as a lack of memory, may come again at once.
            await asyncio.sleep(0 if _is_connection_lost(error) else _PAUSE_AFTER_A_FAILURE)


def _is_connection_lost(error: object) -> bool:
    code = getattr(error, "winerror", None)
    return isinstance(error, ConnectionError) or code in _WINDOWS_CONNECTION_LOST


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Python's own closes the listener when one visitor hangs up early (CPython issue 93821).

        The selector loop is no way out, since it holds only about 500 sockets on Windows.
        """

        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            once = super().accept
            return asyncio.ensure_future(accept_in_the_end(lambda: once(listener), listener))

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A phone that leaves the network is no news for the host."""
        if not _is_connection_lost(context.get("exception")):
            loop.default_exception_handler(context)

    def new_event_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

else:

    def new_event_loop() -> asyncio.AbstractEventLoop:
        import uvloop

        return uvloop.new_event_loop()
