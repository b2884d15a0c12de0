"""The two services of compose.yaml, as plain processes on loopback."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import httpx
import yaml

from tests.postgres import free_port
from tests.servers import Api, process, until
from tests.support import ROOT, need

DOMAIN = "localhost"
PORT = "7628"
_DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "")
SERVICES = yaml.safe_load(
    re.sub(r"\$\{SHMATH_DOMAIN.*?\}", DOMAIN, (ROOT / "compose.yaml").read_text(encoding="utf-8"))
)["services"]


def instruction(name):
    """What follows that word in the Dockerfile."""
    (found,) = re.findall(rf"^{name} (.*)", _DOCKERFILE, re.MULTILINE)
    return found


@contextmanager
def shmath_service(folder):
    """The folder stands for the volume."""
    service, volume = SERVICES["shmath"], instruction("VOLUME")
    program, *arguments = service["command"]
    assert (program, service["volumes"]) == ("shmath", [f"data:{volume}"])
    assert {"0.0.0.0", PORT} <= set(arguments)
    arguments = [{"0.0.0.0": "127.0.0.1", PORT: 0}.get(each, each) for each in arguments]
    image = dict(
        each.replace(volume, str(folder)).split("=") for each in instruction("ENV").split()
    )
    with process(*arguments, env=os.environ | image | service["environment"]) as api:
        yield api


@contextmanager
def caddy_service(folder, upstream):
    """A client of Caddy, which signs its own certificate and writes to `folder`/log."""
    program, port = need(shutil.which("caddy"), "Caddy"), free_port()
    here = ["local_certs", "skip_install_trust", "default_bind 127.0.0.1", f"https_port {port}"]
    recipe = (ROOT / "Caddyfile").read_text(encoding="utf-8")
    for theirs, ours in {
        "admin off": "\n".join(["admin off", "auto_https disable_redirects", *here]),
        f"shmath:{PORT}": f"127.0.0.1:{upstream}",
    }.items():
        assert theirs in recipe
        recipe = recipe.replace(theirs, ours)
    (folder / "Caddyfile").write_text(recipe)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    options = {"cwd": folder, "env": homes | SERVICES["caddy"]["environment"]}

    # Before it runs: it must leave this computer's trusted roots alone, and stay on loopback.
    apps = json.loads(subprocess.check_output([program, "adapt"], **options))["apps"]
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    assert [each["listen"] for each in apps["http"]["servers"].values()] == [[f"127.0.0.1:{port}"]]
    for policy in apps["tls"]["automation"]["policies"]:
        assert policy["issuers"] == [{"module": "internal"}]

    def is_up():
        assert proxy.poll() is None, (folder / "log").read_text()
        try:
            return api.get("/health")
        except httpx.TransportError:
            return None

    with (
        (folder / "log").open("w") as log,
        subprocess.Popen([program, "run"], stdout=log, stderr=log, **options) as proxy,
        Api(f"https://{DOMAIN}:{port}") as api,
    ):
        try:
            until(is_up, 30)
            yield api
        finally:
            proxy.kill()
