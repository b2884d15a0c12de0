"""PostgreSQL's NOTIFY, used only as a nudge to read again. A lost one costs a short delay."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, func, select

from shmath.server.storage.database import Database

_CHANNEL = "shmath"


class Nudges:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.node = secrets.token_hex(4)
        self._stopped = threading.Event()

    def send(self, connection: Connection, topic: str) -> None:
        """Tell the other nodes, when this transaction commits."""
        if not self._database.is_sqlite:
            connection.execute(select(func.pg_notify(_CHANNEL, f"{self.node} {topic}")))

    def listen(self, nudged: Callable[[str], object]) -> None:
        """Call `nudged`, on a thread of its own, with each topic that another node changes."""
        if not self._database.is_sqlite:
            threading.Thread(target=self._listen, args=[nudged], daemon=True).start()

    def _listen(self, nudged: Callable[[str], object]) -> None:
        import psycopg

        address = self._database.url.set(drivername="postgresql").render_as_string(False)
        while not self._stopped.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(address, autocommit=True, connect_timeout=3) as connection,
            ):
                connection.execute(f"LISTEN {_CHANNEL}")
                while not self._stopped.is_set():
                    for note in connection.notifies(timeout=1):
                        node, _, topic = note.payload.partition(" ")
                        if node != self.node and not self._stopped.is_set():
                            nudged(topic)
            self._stopped.wait(1)

    def stop(self) -> None:
        self._stopped.set()
