"""How much one visitor may ask of the server. docs/hosts/hosting.md lists the figures."""

import ipaddress
import time
from collections import OrderedDict
from dataclasses import dataclass
from typing import NamedTuple

from starlette.requests import HTTPConnection

MAX_MESSAGE_BYTES = 2048
MAX_FORM_BYTES = 8192
MAX_NAME_LIST_BYTES = 256 * 1024
_REMEMBERED = 20_000


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float
    #: For all the players behind one address together. By default they get no more than one does.
    ceiling: "Rate | None" = None


@dataclass(frozen=True)
class Limits:
    """The ceilings leave room for a club of 200 on one network, all tapping at once."""

    messages: Rate = Rate(40, 10, Rate(4000, 400))
    talk: Rate = Rate(3, 1)
    hints: Rate = Rate(10, 1, Rate(600, 50))
    wrong_codes: Rate = Rate(10, 1 / 10, Rate(300, 1 / 4))
    new_tables: Rate = Rate(20, 1 / 10, Rate(600, 2))
    connections: Rate = Rate(60, 2, Rate(2000, 50))
    analyses: Rate = Rate(150, 3, Rate(6000, 100))
    uploads: Rate = Rate(10, 1 / 10, Rate(400, 1))
    sockets_per_address: int = 1000
    sockets_per_device: int = 32
    sockets_per_player: int = 8
    watchers_per_table: int = 50
    live_tables: int = 5000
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


class SharedAllowance(NamedTuple):
    """A player's own allowance, under that of their address."""

    own: Allowance
    ceiling: Allowance

    def take(self) -> bool:
        # One who is over their own limit uses up nothing of the neighbours'.
        if not self.own.take():
            return False
        if not self.ceiling.take():
            self.own.give_back()
            return False
        return True

    def give_back(self) -> None:
        self.own.give_back()
        self.ceiling.give_back()


class Allowances:
    """An allowance for each player's browser and for each address, in bounded memory.

    The two are kept apart, so that fresh cookies cannot push an address out of memory.
    """

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_device: OrderedDict[str, Allowance] = OrderedDict()
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, connection: HTTPConnection) -> SharedAllowance:
        rate, address = self._rate, address_of(connection)
        return SharedAllowance(
            _recall(self._by_device, f"{connection.state.device} {address}", rate),
            _recall(self._by_address, address, rate.ceiling or rate),
        )


def _recall(allowances: OrderedDict[str, Allowance], key: str, rate: Rate) -> Allowance:
    allowance = allowances.setdefault(key, Allowance(rate))
    allowances.move_to_end(key)
    if len(allowances) > _REMEMBERED:
        allowances.popitem(last=False)
    return allowance


def address_of(connection: HTTPConnection) -> str:
    """Whom to charge. One household commands a whole IPv6 /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
