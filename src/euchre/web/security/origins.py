"""Who can reach this server, and by which names."""

import socket
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from euchre.language import N_
from euchre.tables.errors import RefusedError
from euchre.web.security import addresses


class Origins:
    """Decides which Host and Origin headers are ours, and which link a friend can follow."""

    def __init__(
        self,
        host: str,
        port: int,
        public_url: str | None,
        serve_also: Callable[[socket.socket], object],
    ) -> None:
        self._host = host
        self._port = port
        self._serve_also = serve_also
        self._opened: set[str] = set()
        self.public_url = public_url
        #: A tunnel's visitors come from loopback. They are known by having a port of their own.
        self.tunnel_port: int | None = None
        #: The tunnel's address, while it is open.
        self.shared_url: str | None = None

    def is_secure(self, connection: HTTPConnection) -> bool:
        return self.url_of(connection).startswith("https:")

    def url_of(self, connection: HTTPConnection) -> str:
        """The origin at which this visitor sees the site."""
        outer = self.shared_url if self._is_tunnelled(connection) else self.public_url
        return outer or f"http://{connection.headers.get('host', '').lower()}"

    @property
    def own_url(self) -> str:
        """Where the person who started the server opens it."""
        host = "127.0.0.1" if addresses.is_wildcard(self._host) else self._host
        return self.public_url or addresses.http_url(host, self._port)

    def friends_url(self, connection: HTTPConnection | None = None) -> str | None:
        """The start of a link that works on another device, or None if there is no such link."""
        if outer := self.shared_url or self.public_url:
            return outer
        if connection is not None and not _is_private(connection.headers["host"]):
            return f"http://{connection.headers['host']}"
        if addresses.is_loopback(self._host):
            # A laptop may have moved to another network since it was opened.
            home = addresses.home_address() if self._opened else None
            host = home if home in self._opened else None
        else:
            host = addresses.home_address() if addresses.is_wildcard(self._host) else self._host
        return addresses.http_url(host, self._port) if host else None

    def accepts_host(self, connection: HTTPConnection) -> bool:
        """Refuse a stranger's domain that was pointed at this machine to get around Origin."""
        name = addresses.hostname(connection.headers.get("host", ""))
        if self._is_tunnelled(connection):
            shared = self.shared_url
            return bool(shared) and (f"https://{name}" == shared or addresses.is_loopback(name))
        if addresses.is_loopback(name):
            return True
        if self.public_url:
            return name == urlsplit(self.public_url).hostname
        return name in self._opened if addresses.is_loopback(self._host) else bool(name)

    def accepts_origin(self, connection: HTTPConnection) -> bool:
        return connection.headers.get("origin", "").lower() == self.url_of(connection)

    def is_own_machine(self, connection: HTTPConnection) -> bool:
        """Whether the visitor sits at the computer that runs the server, with nothing between."""
        relayed = "x-forwarded-for" in connection.headers or "forwarded" in connection.headers
        return (
            not (self.public_url or relayed or self._is_tunnelled(connection))
            and connection.client is not None
            and addresses.is_loopback(connection.client.host)
        )

    def can_open(self, connection: HTTPConnection) -> bool:
        """Only the person at this machine may open it to the network."""
        return (
            self.is_own_machine(connection)
            and addresses.is_loopback(self._host)
            and self.friends_url() is None
        )

    def open_to_network(self, connection: HTTPConnection) -> None:
        """Listen on the home network too, until the server stops."""
        if self.friends_url(connection):
            return
        if not self.can_open(connection):
            raise RefusedError(
                "forbidden", N_("Only the computer that runs the game can open it to the network.")
            )
        address = addresses.home_address()
        if address is None:
            raise RefusedError(
                "network", N_("This computer is not on a home network. Connect it, and try again.")
            )
        try:
            self._serve_also(addresses.listen(address, self._port))
        except OSError as error:
            raise RefusedError(
                "network",
                addresses.CANNOT_LISTEN,
                address=f"{address}:{self._port}",
                cause=addresses.cause_of(error),
            ) from error
        self._opened.add(address)

    def _is_tunnelled(self, connection: HTTPConnection) -> bool:
        _, port = connection.scope.get("server") or (None, None)
        return self.tunnel_port is not None and port == self.tunnel_port


def _is_private(host_header: str) -> bool:
    """Whether this name means the visitor's own machine, whoever types it."""
    name = addresses.hostname(host_header)
    return addresses.is_loopback(name) or addresses.is_wildcard(name)
