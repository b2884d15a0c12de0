"""PostgreSQL's NOTIFY, used only as a nudge to read again. A lost one costs a short delay."""

import logging
import secrets
import threading
from collections.abc import Callable

from sqlalchemy import Connection, func, select

from shmath.server.storage.database import POSTGRESQL_OPTIONS, Database

_CHANNEL = "shmath"
_log = logging.getLogger("shmath")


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

        url, complained = self._database.url, False
        _, options = url.get_dialect()().create_connect_args(url)
        while not self._stopped.is_set():
            try:
                with psycopg.connect(**{**options, **POSTGRESQL_OPTIONS}, autocommit=True) as db:
                    db.execute(f"LISTEN {_CHANNEL}")
                    complained = False
                    while not self._stopped.is_set():
                        for note in db.notifies(timeout=1):
                            node, _space, topic = note.payload.partition(" ")
                            if node != self.node and not self._stopped.is_set():
                                nudged(topic)
            except psycopg.Error as error:
                if not complained:
                    complained = True
                    _log.warning("Cannot LISTEN, so other nodes' moves come late: %r", error)
            self._stopped.wait(1)

    def stop(self) -> None:
        self._stopped.set()
