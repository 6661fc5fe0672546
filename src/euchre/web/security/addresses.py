"""Network addresses: this machine's own, and the ones that people type."""

import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

from euchre.language import N_
from euchre.tables.errors import SetupError

CANNOT_LISTEN = N_("Cannot listen on {address}: {cause}")

# Containers, virtual machines and tunnels have private addresses too, but no friend is on them.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|bridge|u?tun|tap|wg|ppp|lo\d*\b)"
    r"|virtual|hyper-v|vmware|vpn|wireguard|loopback",
    re.IGNORECASE,
)
# In the order in which homes use them.
_HOME_NETWORKS = [
    ipaddress.IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
_DEFAULT_PORTS = {"http": 80, "https": 443}
_BACKLOG = 1024


def home_address(adapters: Iterable[ifaddr.Adapter] | None = None) -> str | None:
    """This machine's address on its home network, read from the list of its interfaces."""
    unplugged = unplugged_adapters()
    real, switched = list[ipaddress.IPv4Address](), list[ipaddress.IPv4Address]()
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        # On Windows the adapter's name is its maker's, and the address has the one that people see.
        for each in (ip for ip in adapter.ips if ip.is_IPv4 and ip.nice_name not in unplugged):
            address = ipaddress.IPv4Address(each.ip)
            if not _VIRTUAL.search(adapter.nice_name) and not _VIRTUAL.search(each.nice_name):
                real.append(address)
            # Hyper-V's external switch takes over the real adapter. On its others, the host is .1.
            elif "hyper-v" in adapter.nice_name.lower() and address.packed[-1] != 1:
                switched.append(address)
    found = (
        each
        for candidates in (real, switched)
        for network in _HOME_NETWORKS
        for each in candidates
        if each in network
    )
    return next(map(str, found), None)


def unplugged_adapters() -> set[str]:
    """Windows goes on listing the last address of an adapter that has lost its network."""
    names: set[str] = set()
    if sys.platform == "win32":
        import psutil

        names.update(name for name, state in psutil.net_if_stats().items() if not state.isup)
    return names


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"


def is_wildcard(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def http_url(host: str, port: int) -> str:
    return _origin("http", host, port)


def hostname(host_header: str) -> str:
    """The name in a Host header, in lower case. Empty if the header is malformed."""
    match = re.fullmatch(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?", host_header.lower())
    return match[1] or match[2] if match else ""


def public_origin(typed: str) -> str:
    """A public URL as browsers will write it in their Origin header."""
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        bare = not (url.path.strip("/") or url.query or url.fragment or url.username)
        if url.scheme in _DEFAULT_PORTS and bare and re.fullmatch(r"[a-z0-9:._-]+", host):
            return _origin(url.scheme, host, port)
    except ValueError:
        pass
    raise SetupError(N_("The public URL must look like https://euchre.example.org, with no path."))


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. A name with several addresses gets its IPv4 one."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    # Connections inherit this. Without it an acknowledgement can lie 40 ms behind its state.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def cause_of(error: Exception) -> str:
    """The system's words for why `listen` failed, without the address that it repeats."""
    return str(getattr(error, "strerror", None) or error).partition(" (")[0]


def _origin(scheme: str, host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else host
    if port in (None, _DEFAULT_PORTS[scheme]):
        return f"{scheme}://{name}"
    return f"{scheme}://{name}:{port}"
