"""Keeps the listening socket of Windows' event loop open after a failed accept."""

import asyncio
import socket
from typing import Any


def keep_accepting(proactor: Any) -> None:
    """asyncio closes the listener if a device drops while connecting. So try again instead.

    The selector loop has no such fault, but on Windows it holds only 512 sockets.
    """
    accept = proactor.accept

    async def patiently(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(0.01)

    proactor.accept = lambda listener: asyncio.ensure_future(patiently(listener))
