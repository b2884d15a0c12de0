"""Ports and addresses. Nothing here connects beyond this computer."""

import errno
import http.client
import ipaddress
import json
import os
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from shmath.core.errors import ShmathError

LOOPBACK = "127.0.0.1"
# Bridges and tunnels have private addresses too, but no phone can reach them.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "virtual", "vmware")
_NOWHERE = "192.0.2.1"  # kept for examples, so only the default route leads to it


def listen(host: str, port: int) -> socket.socket:
    # Windows and macOS let one program have 0.0.0.0 and another 127.0.0.1, on one port.
    if port and host in ("", "0.0.0.0", "::", "localhost", LOOPBACK) and _is_answered(port):
        raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=both)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _is_answered(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=0.3):
        return True
    return False


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_shmath(port: int) -> bool:
    """Whether the program on this computer's port is another Shmath."""
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=2)
    try:
        connection.request("GET", "/api/site")
        return bool(json.loads(connection.getresponse().read(10_000))["app"] == "shmath")
    except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError):
        return False
    finally:
        connection.close()


def default_address() -> str | None:
    """Connecting a datagram socket only looks the route up: nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE, 9))
        return str(probe.getsockname()[0])
    return None


def network_addresses(bound: str) -> list[str]:
    """Where other devices can reach a socket bound to `bound`, the likeliest first."""
    address = ipaddress.ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [bound]
    found, usual = [], default_address()
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips:
            ip = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if ip.version <= address.version and not (ip.is_loopback or ip.is_link_local):
                # A VPN takes the default route, but a phone is not in its tunnel.
                best = str(ip) == usual and "tun" not in adapter.nice_name.lower()
                found.append((not best, virtual, ip.version, ip.packed[0] != 192, str(ip)))
    return [ip for *_, ip in sorted(found)]


def read_public_url(text: str) -> str:
    advice = "--public-url is an address such as https://school.example/shmath"
    try:
        parts = urlsplit(text)
    except ValueError:
        raise ShmathError(advice) from None
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise ShmathError(advice)
    if not re.fullmatch(r"(/[\w~%-][\w.~%-]*)*/*", parts.path):
        raise ShmathError(advice)
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"
