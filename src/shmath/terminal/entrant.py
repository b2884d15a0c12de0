"""A tournament's entrant: a bot in a process of its own, which is sent only positions."""

import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue
from random import Random
from typing import IO, Any

from shmath.core.errors import ShmathError
from shmath.core.position import Action, Position
from shmath.core.text import printable
from shmath.terminal.own_bots import NamedBot, blame

LOAD_SECONDS, ENGINE_SECONDS = 30, 180
LINES_SHOWN, LONGEST_LINE = 1_000, 500  # of what each bot prints in a tournament
_LONGEST_ANSWER = 100_000


def _kill(pid: int) -> None:
    """With whatever it started."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
        else:
            os.killpg(pid, signal.SIGKILL)


class Entrant:
    def __init__(self, name: str, seconds: float) -> None:
        self.name, self._seconds = name, seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._printed = 0  # lines

    def start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", __name__, self.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONIOENCODING": "utf-8:replace"},
            start_new_session=True,
        )
        self._lines, self._has_engine = Queue[bytes](), False
        threading.Thread(
            target=_relay, args=[self._process.stdout, self._lines], daemon=True
        ).start()
        self._echo = threading.Thread(target=self._show, args=[self._process.stderr], daemon=True)
        self._echo.start()
        self._hear(LOAD_SECONDS, None)

    def _show(self, prints: IO[bytes]) -> None:
        """It reads on past the limit, or a full pipe would stop the bot."""
        with prints:
            while self._printed <= LINES_SHOWN and (line := prints.readline(LONGEST_LINE)):
                self._printed += 1
                text = line.decode(errors="replace").rstrip()
                if self._printed > LINES_SHOWN:
                    text = f"(what it prints after {LINES_SHOWN:,} lines is not shown)"
                # Spaces are kept, since people print tables.
                safe = re.sub(r"[^ ]+", lambda word: printable(word[0]), text.expandtabs())
                with suppress(OSError):
                    sys.stderr.write(f"{printable(self.name)}: {safe}\n")
            while prints.read(_LONGEST_ANSWER):
                pass

    def ask(self, position: Position, dice: int | None) -> Action:
        """`dice` seeds its generator, at the start of a game."""
        if not self._process:
            self.start()
        assert self._process
        assert self._process.stdin
        with suppress(OSError):  # it has exited, as its silence will show
            pickle.dump((position, dice), self._process.stdin)
            self._process.stdin.flush()
        return position.check(self._hear(self._seconds, position))

    def _hear(self, seconds: float, position: Position | None) -> str:
        try:
            kind, said = json.loads(self._lines.get(timeout=seconds))
        except (Empty, ValueError, TypeError) as silence:
            self.stop()
            what = f"took over {seconds:g} s" if isinstance(silence, Empty) else "exited"
            raise blame(
                self.name, f"{what}{'' if position else ' as it loaded'}.", position
            ) from None
        if kind == "engine" and not self._has_engine:  # loading it is not the bot's own time
            self._has_engine = True
            return self._hear(ENGINE_SECONDS, position)
        if kind == "fault":
            raise blame(self.name, str(said).removeprefix(f"{self.name} "))
        return str(said)

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            _kill(process.pid)
            process.wait()
            self._echo.join(1)  # for its last words
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()


def _relay(stream: IO[bytes], lines: Queue[bytes]) -> None:
    with stream:
        while line := stream.readline(_LONGEST_ANSWER):
            lines.put(line)
    lines.put(b"")


def _questions(stream: IO[bytes], asked: Queue[Any]) -> None:
    """When the tournament has gone, however it went, so does this process."""
    with suppress(EOFError):
        while True:
            asked.put(pickle.load(stream))
    _kill(os.getpid())


def _serve(name: str, tell: Callable[[str, str], object], asked: Queue[Any]) -> None:
    sys.addaudithook(
        lambda event, about: event == "import" and about[0] == "numba" and tell("engine", "")
    )
    bot, rng = NamedBot(name), Random()
    tell("ready", "")
    while True:
        position, dice = asked.get()
        if dice is not None:
            rng.seed(dice)
        try:
            tell("action", str(bot(position, rng)))
        except ShmathError as fault:
            tell("fault", str(fault)[-5000:])


def main() -> None:
    # The pipes move aside, so that the bot's print() and input() cannot reach them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    asked = Queue[Any]()
    threading.Thread(target=_questions, args=[incoming, asked], daemon=True).start()

    def tell(kind: str, said: str) -> None:
        print(json.dumps([kind, said]), file=outgoing)

    try:
        _serve(sys.argv[1], tell, asked)
    except ShmathError as fault:
        tell("fault", str(fault)[-5000:])


if __name__ == "__main__":
    main()
