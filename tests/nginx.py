"""nginx on loopback, set up as docs/hosting.md says."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.postgres import free_port
from tests.servers import until
from tests.support import ROOT, need


@contextmanager
def nginx(folder, upstream, path="/", more="", port=None):
    program = need(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx")
    page, port = (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), port or free_port()
    recipe = re.search(r"```nginx(.*?)```", page, re.DOTALL)[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    for theirs, ours in {
        "user www-data;": "daemon off; master_process off;",
        "/run/": f"{folder}/",
        "http {": "http {" + "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds) + more,
        "listen 80": f"listen 127.0.0.1:{port}",
        "location /": f"location {path}",
        "http://127.0.0.1:7628": upstream,
    }.items():
        assert theirs in recipe
        recipe = recipe.replace(theirs, ours)
    (folder / "nginx.conf").write_text(recipe)

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "-e", folder / "log", "-c", folder / "nginx.conf"]) as proxy:
        try:
            until(is_up)
            yield port
        finally:
            proxy.terminate()
