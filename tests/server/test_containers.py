"""The Dockerfile, compose.yaml and the Caddyfile, as far as they run without Docker."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from shmath.server.limits import Limits
from tests.containers import DOMAIN, PORT, SERVICES, caddy_service, instruction, shmath_service

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's loopback addresses")


def visitor(address):
    transport = httpx.HTTPTransport(verify=False, local_address=address)
    return httpx.Client(transport=transport, timeout=30, trust_env=False)


def guess(client, server, claimed):
    """The status for a wrong class code, from one who claims to be at that address."""
    headers = {"X-Forwarded-For": claimed}
    return client.get(f"{server.url}/api/classes/BCDFGH/names", headers=headers).status_code


def is_healthy(port):
    _, *arguments = json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2])
    command = [sys.executable, *(each.replace(PORT, str(port)) for each in arguments)]
    return subprocess.run(command, capture_output=True, timeout=30).returncode == 0


def test_a_school_plays_over_tls_is_limited_by_its_real_address_and_is_not_logged(tmp_path):
    with shmath_service(tmp_path) as inner, caddy_service(tmp_path, inner.base_url.port) as api:
        assert is_healthy(inner.base_url.port)
        assert api.ok("GET", "/site")["public_url"] == f"https://{DOMAIN}"
        game, tokens = api.friends()
        view = api.view(game, tokens["first"])
        token = tokens[view["actor"]]
        with ThreadPoolExecutor() as threads:
            waiting = threads.submit(api.view, game, token, after=view["seq"])
            assert api.act(game, token, view["seq"], "draw").is_success
            assert waiting.result()["drawn"]
        assert (tmp_path / "shmath.db").exists()

        with visitor("127.0.0.2") as guesser, visitor("127.0.0.3") as neighbour:
            tries = range(2 * Limits().wrong_codes.burst)
            assert 429 in (guess(guesser, api, f"10.0.{n // 256}.{n % 256}") for n in tries)
            assert guess(neighbour, api, "127.0.0.2") == 404
            # In its container Caddy is not at 127.0.0.1. It is believed, so nobody else may get in.
            assert 429 in (guess(neighbour, inner, "127.0.0.2") for _ in range(10))
            assert "ports" not in SERVICES["shmath"]

            inner.process.kill()
            said = inner.process.communicate()[0]
            assert not is_healthy(inner.base_url.port)
            failed = guesser.get(f"{api.url}/api/games/{game}", headers={"Shmath-Token": token})
            assert failed.status_code == 502
    said += (tmp_path / "log").read_text()
    assert "certificate obtained" in said
    assert [each for each in (token, game, "127.0.0.2", "127.0.0.3") if each in said] == []


class Counting(BaseHTTPRequestHandler):
    def do_POST(self):
        size = len(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"%d" % size)


def test_caddy_passes_40_mb(tmp_path):
    with HTTPServer(("127.0.0.1", 0), Counting) as inner:
        threading.Thread(target=inner.serve_forever, daemon=True).start()
        try:
            with caddy_service(tmp_path, inner.server_port) as api:
                assert api.ok("POST", "/", content=bytes(40_000_000)) == 40_000_000
        finally:
            inner.shutdown()
