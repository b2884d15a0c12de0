"""A family's devices, which run the page's own modules in Node, and their real server."""

import json
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from shmath.server.storage import backups
from tests.servers import serving
from tests.support import ROOT, need

UNFINISHED = object()  # a call that waits for a held reply, or whose tab was killed
OWN = {"id", "at", "keep", "aliases", "sound", "pace", "partnerId"}


class RefusedError(Exception):
    """With the cause, and the page's words."""


class Tab:
    """Any other attribute is a function of the page, or of `Tab` in devices.mjs."""

    def __init__(self, home, device, **fields):
        self.home, self.device, self.id = home, device, next(home.numbers)
        self.open(device, fields)

    def __getattr__(self, name):
        return lambda *given: self.home.perform(self.id, name, given)

    def again(self, **fields):
        """After being closed, wherever it was."""
        self.kill()
        return Tab(self.home, self.device, **fields)

    def add_child(self, name):
        self.welcome({"name": name})
        self.admitNewcomer()
        return self.playing()["id"]

    def answer(self, child, **fields):
        row = {"id": f"row{next(self.home.numbers)}", "kind": "facts", "known": ["6*7"], **fields}
        self.addRows(child, [row])
        return row["id"]

    def rows(self, child):
        return {row["id"]: {**row, "child": None} for row in self.rowsOf(child)}

    def settings(self, child):
        return {key: value for key, value in self.profileOf(child).items() if key not in OWN}

    def names(self):
        return sorted(profile["name"] for profile in self.profiles() if profile["name"])

    def state(self, child):
        return self.savedOf(child)["state"]


class Home:
    def __init__(self, node, folder):
        self.node, self.folder, self.numbers = node, folder, count()
        self.database, self.running = f"sqlite:///{folder / 'family.db'}", ExitStack()

    def perform(self, tab, name, given):
        print(json.dumps([tab, name, given]), file=self.node.stdin, flush=True)
        outcome = json.loads(self.node.stdout.readline())
        assert not outcome["faults"], "\n".join(outcome["faults"])
        if "refused" in outcome:
            raise RefusedError(*outcome["refused"])
        return UNFINISHED if "unfinished" in outcome else outcome.get("value")

    def serve(self, limits=None):
        self.running.close()
        self.api = self.running.enter_context(serving(self.database, limits))
        self.perform(None, "serve", [self.api.url])

    def back_up(self):
        file = self.folder / f"backup{next(self.numbers)}.db"
        backups.backup(self.database, file)
        return file

    def restore(self, file):
        self.running.close()
        backups.restore(self.database, file)
        self.serve()

    def tab(self, device=None, **fields):
        """On a new device, unless it is another tab's."""
        return Tab(self, device or f"device{next(self.numbers)}", **fields)

    def copy(self, key):
        """Her rows' ids and her settings, as the server has them."""
        ids, page = set(), {"more": True, "cursor": None}
        while page["more"]:
            page = self.api.ok("POST", "/children/me/sync", key, json={"cursor": page["cursor"]})
            ids |= {row["id"] for row in page["rows"]}
        return ids, page["settings"]


@contextmanager
def at_home(folder):
    modules = (ROOT / "node_modules/fake-indexeddb").exists()
    program = need(modules and shutil.which("node"), "Node.js and npm install")
    script = Path(__file__).with_suffix(".mjs")
    command = [program, "--experimental-vm-modules", "--no-warnings", script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:
        home = Home(node, folder)
        with home.running:
            home.serve()
            yield home
