"""Ports and addresses. Nothing here connects beyond this computer."""

import http.client
import ipaddress
import json
import socket
from urllib.parse import urlsplit

import ifaddr

from shmath.core.errors import ShmathError

LOOPBACK = "127.0.0.1"
# Bridges and tunnels have private addresses too, but no phone can reach them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "virtual", "vmware")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=4096)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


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


def network_addresses(bound: str) -> list[str]:
    """Where other devices can reach a socket bound to `bound`, the likeliest first."""
    address = ipaddress.ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [bound]
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips:
            ip = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if ip.version == address.version and not (ip.is_loopback or ip.is_link_local):
                found.append((virtual, not str(ip).startswith("192.168."), str(ip)))
    return [ip for *_, ip in sorted(found)]


def read_public_url(text: str) -> str:
    advice = "--public-url is an address with no path, such as https://shmath.example.org"
    try:
        parts = urlsplit(text)
    except ValueError:
        raise ShmathError(advice) from None
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.path.strip("/"):
        raise ShmathError(advice)
    return f"{parts.scheme}://{parts.netloc}"
