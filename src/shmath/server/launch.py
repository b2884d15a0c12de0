"""`shmath` and `shmath serve`: find a port, say where the game is, and run until stopped."""

import asyncio
import gc
import importlib
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import platformdirs
import segno
import uvicorn

from shmath.core.errors import ShmathError
from shmath.server import addresses
from shmath.server.app import create_app
from shmath.server.node import Node
from shmath.server.windows import keep_accepting

FIRST_PORT = 7628
_OPEN_FILES = 65_536
_THIS_COMPUTER = "127.0.0.1,::1,::ffff:127.0.0.1"
_WARM_UP_AFTER = 2  # seconds, so that the first screen has the processor to itself


def _data_folder() -> Path:
    return platformdirs.user_data_path("shmath", appauthor=False)


def database_or_usual(database: str | None) -> str:
    return database or f"sqlite:///{_data_folder() / 'shmath.db'}"


def _usual_port() -> int:
    """The browser keeps its seats by port, so Shmath comes back to the one it used last."""
    with suppress(OSError, ValueError):
        if 0 < (port := int((_data_folder() / "port").read_text())) < 65_536:
            return port
    return FIRST_PORT


def _listen_as_usual(host: str) -> socket.socket | None:
    """None if a Shmath is there already."""
    try:
        return addresses.listen(host, _usual_port())
    except OSError:
        if addresses.is_shmath(_usual_port()):
            return None
    listener = addresses.listen(host, 0)
    with suppress(OSError):
        _data_folder().mkdir(parents=True, exist_ok=True)
        (_data_folder() / "port").write_text(str(listener.getsockname()[1]))
    return listener


def open_game() -> None:
    if listener := _listen_as_usual(addresses.LOOPBACK):
        return _run(listener, None, None, browser=True)
    address = addresses.url(addresses.LOOPBACK, _usual_port())
    print(f"Shmath is already running at {address}", flush=True)
    webbrowser.open(address)
    return None


def serve(host: str, port: int | None, database: str | None, public_url: str | None) -> None:
    public_url = public_url and addresses.read_public_url(public_url)
    try:
        listener = _listen_as_usual(host) if port is None else addresses.listen(host, port)
    except (OSError, ValueError, TypeError) as error:
        if port and addresses.is_shmath(port):
            raise ShmathError(f"Shmath is already running on port {port}") from None
        where = host if port is None else f"{host} port {port}"
        raise ShmathError(f"Cannot listen on {where}: {error}") from None
    if listener is None:
        raise ShmathError(
            f"Shmath is already running on port {_usual_port()}. Stop it, or give --port"
        )
    _run(listener, database, public_url, browser=False)


def _run(
    listener: socket.socket, database: str | None, public_url: str | None, *, browser: bool
) -> None:
    bound, port = listener.getsockname()[:2]
    here = addresses.url({"0.0.0.0": addresses.LOOPBACK, "::": "::1"}.get(bound, bound), port)
    others = [addresses.url(address, port) for address in addresses.network_addresses(bound)]
    node = Node(
        database_or_usual(database),
        public_url=public_url,
        network_urls=others,
    )
    print(f"Shmath is running at {here}")
    if shared := [public_url] if public_url else others:
        print(f"On other devices, open {' or '.join(shared)}")
        segno.make_qr(shared[0]).terminal(compact=True)
    print("Press Ctrl-C to stop. Games are kept.", flush=True)
    if browser:  # on a thread, because some browsers return only when they are closed
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    warm_up = threading.Timer(_WARM_UP_AFTER, importlib.import_module, ["shmath.engine.search"])
    warm_up.daemon = True
    warm_up.start()
    allow_many_connections()
    avoid_long_pauses()
    with suppress(KeyboardInterrupt):
        Server(node).run([listener])


def avoid_long_pauses() -> None:
    """With thousands of requests waiting, a full collection stops them all and finds little."""
    gc.freeze()
    gc.set_threshold(700, 1, 10_000)


def allow_many_connections() -> None:
    """The usual limit of 1,024 open files is one small school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Server(uvicorn.Server):
    def __init__(self, node: Node) -> None:
        config = uvicorn.Config(
            create_app(node),
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            backlog=4096,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", _THIS_COMPUTER),
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self.node = node

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if proactor := getattr(asyncio.get_running_loop(), "_proactor", None):
            keep_accepting(proactor)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.node.bell.close()
        await super().shutdown(sockets)
