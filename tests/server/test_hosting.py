"""Installing, listening and standing behind a proxy. Other systems are simulated."""

import asyncio
import re
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace
from unittest.mock import Mock

import httpx
import ifaddr
import pytest

from shmath.server import addresses, launch, node
from shmath.server.limits import Limits
from shmath.server.storage.database import read_url
from shmath.server.windows import keep_accepting
from tests.nginx import nginx
from tests.server.test_classes import Lesson
from tests.server.test_nodes import seen_from_the_other_node
from tests.servers import serving, until
from tests.support import ROOT


@pytest.mark.parametrize("mended", [False, True])
def test_windows_keeps_listening_after_a_device_drops(mended):
    outcomes = [ConnectionResetError(64, "The network name is no longer available"), None]

    async def accept(_):
        if error := outcomes.pop(0) if outcomes else await asyncio.Future():
            raise error
        return Mock(), "a tablet"

    async def serve(listener):
        proactor = SimpleNamespace(accept=lambda each: asyncio.ensure_future(accept(each)))
        if mended:
            keep_accepting(proactor)
        soon = asyncio.get_running_loop().call_soon
        loop = Mock(_proactor=proactor, _accept_futures={}, call_soon=soon, _debug=False)
        loop.is_closed.return_value = False
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)  # asyncio's own code
        async with asyncio.timeout(10):
            while listener.fileno() != -1 and not loop._make_socket_transport.called:
                await asyncio.sleep(0.005)
        return listener.fileno() != -1

    with socket.socket() as listener:
        assert asyncio.run(serve(listener)) is mended


def test_a_running_copy_is_seen_where_two_may_bind_one_port(api, data_folder, monkeypatch):
    data_folder.mkdir(parents=True)
    (data_folder / "port").write_text(str(api.base_url.port))
    monkeypatch.setattr(socket, "create_server", Mock())
    for port in (None, api.base_url.port):
        with pytest.raises(ValueError, match="already running"):
            launch.serve("0.0.0.0", port, None, None)


@pytest.mark.parametrize(
    ("usual", "first"), [("10.2.0.7", "10.2.0.7"), ("10.8.0.2", "172.16.0.4"), (None, "172.16.0.4")]
)
def test_the_default_route_comes_before_bridges_but_a_tunnel_does_not(monkeypatch, usual, first):
    known = {"bridge100": "192.168.64.1", "vEthernet (LAN)": "10.2.0.7", "utun3": "10.8.0.2"}
    known["en0"] = "172.16.0.4"
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in known.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_address", lambda: usual)
    for bound in ("0.0.0.0", "::"):
        found = addresses.network_addresses(bound)
        assert (found[0], len(found)) == (first, 4)


def test_listening_on_ipv6_lets_ipv4_in():
    if not socket.has_dualstack_ipv6():
        pytest.skip("needs IPv6")
    with addresses.listen("::", 0) as listener, socket.socket() as device:
        assert device.connect_ex(("127.0.0.1", listener.getsockname()[1])) == 0


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert tmp_path.samefile(read_url("sqlite:///~/.").database)


def test_no_documented_command_has_quotes_that_cmd_does_not_know():
    pages = "".join(
        each.read_text("utf-8") for each in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    )
    commands = re.findall(r"(?:^ +|`)((?:curl|shmath|pipx?|python3?|uvx) [^`\n]*)", pages, re.M)
    assert len(commands) > 30
    assert [each for each in commands if "'" in each] == []


@pytest.mark.parametrize("path", ["/maths/shmath", "/lib"])
def test_under_a_path_and_behind_a_password(sqlite, path):
    public = addresses.read_public_url(f"https://school.example{path}/")
    with serving(sqlite, public_url=public) as api:
        game, token = api.new_game()
        assert api.ok("GET", "/site")["public_url"] == f"https://school.example{path}"
        assert api.get(f"{api.url}/lib/api.js").is_success
        if path != "/lib":
            assert "main.js" in api.get(api.url + path, follow_redirects=True).text
            assert api.get(f"{api.url}{path}/api/games/{game}").is_success
        for headers, seat in (({}, None), ({"Shmath-Token": token}, "first")):
            assert api.get(f"/games/{game}", auth=("a", "b"), headers=headers).json()["you"] == seat


@pytest.mark.skipif(sys.platform != "linux", reason="needs 6,000 open files")
@pytest.mark.slow
def test_the_nginx_recipe_carries_1000_pupils_and_logs_no_address(sqlite, tmp_path):
    launch.allow_many_connections()
    with serving(sqlite, Limits(wait_seconds=1000)) as api, nginx(tmp_path, api.url) as port:
        lesson, (game, _) = Lesson(api), api.new_game()
        token, lines = lesson.join(), []
        waits = f"{lesson.path}/me?cursor={lesson.me(token)['cursor']}", f"/games/{game}?after=0"
        for path in waits * 1000:  # a pupil's page waits on the class and on the game
            bearer = f"Authorization: Bearer {token}\r\n" * ("me?" in path)
            lines.append(socket.create_connection(("127.0.0.1", port), timeout=30))
            lines[-1].sendall(f"GET /api{path} HTTP/1.1\r\nHost: x\r\n{bearer}\r\n".encode())
        until(lambda: api.node.bell._waiting == 2000, 60)
        front = f"http://127.0.0.1:{port}/api/health"
        assert httpx.get(front, trust_env=False).status_code == 200
        api.stop()
        assert {line.recv(12) for line in lines} == {b"HTTP/1.1 200"}
        assert httpx.get(front, trust_env=False).status_code == 502
        for line in lines:
            line.close()
    assert "127.0.0.1" not in (tmp_path / "log").read_text()


def test_postgresql_in_sql_ascii_with_a_space_in_its_options(postgres, monkeypatch):
    monkeypatch.setattr(node, "SWEEP_SECONDS", 1000)
    database = postgres.new_database("ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    assert seen_from_the_other_node(f"{database}?options=-c%20statement_timeout%3D9000") == 1
    with serving(database) as api:
        assert Lesson(api, ["سلمى Zoë"]).report()[0]["Name"] == "سلمى Zoë"
