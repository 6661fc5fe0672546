"""How much one visitor may ask of the server. docs/hosts/hosting.md lists the figures."""

import ipaddress
import time
from collections import OrderedDict
from dataclasses import dataclass

from starlette.requests import HTTPConnection

MAX_MESSAGE_BYTES = 2048
MAX_FORM_BYTES = 8192
_REMEMBERED_ADDRESSES = 20_000


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    messages: Rate = Rate(40, 10)
    talk: Rate = Rate(3, 1)
    hints: Rate = Rate(10, 1)
    wrong_codes: Rate = Rate(10, 1 / 10)
    new_tables: Rate = Rate(20, 1 / 10)
    connections: Rate = Rate(60, 2)
    analyses: Rate = Rate(150, 3)
    uploads: Rate = Rate(10, 1 / 10)
    sockets_per_address: int = 100
    sockets_per_player: int = 8
    watchers_per_table: int = 50
    live_tables: int = 2000
    unsent_messages: int = 128


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._counted_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._rate.per_second
        self._tokens = min(self._rate.burst, self._tokens + earned)
        self._counted_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


class Allowances:
    """An allowance for each address, in bounded memory."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, connection: HTTPConnection) -> Allowance:
        address = address_of(connection)
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > _REMEMBERED_ADDRESSES:
            self._by_address.popitem(last=False)
        return allowance


def address_of(connection: HTTPConnection) -> str:
    """Whom to charge. One household commands a whole IPv6 /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
