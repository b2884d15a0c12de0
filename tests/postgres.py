"""A throwaway PostgreSQL on loopback, from the system's own programs."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support import need


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self):
        found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
        self.programs = Path(need(next(filter(None, found), None), "PostgreSQL's initdb")).parent
        self.folder, self.port = tempfile.mkdtemp(), free_port()
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--auth=trust", "--username=shmath", "--no-sync", "--encoding=UTF8")

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder, *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-o", options, "-l", f"{self.folder}/log")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, options=""):
        server, name = f"postgresql://shmath@127.0.0.1:{self.port}", f"test{uuid.uuid4().hex}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"
