import os
import socket
import sys

import pytest

from tests.servers import process, until
from tests.support import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script as browser")


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The addresses that were handed to the browser."""
    log, browser = tmp_path / "opened", tmp_path / "browser"
    log.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" >> {log}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", os.fspath(browser))
    return lambda: log.read_text().split()


@pytest.mark.slow
def test_it_steps_around_another_program_remembers_its_port_and_is_reused(data_folder, opened):
    data_folder.mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        (data_folder / "port").write_text(str(taken))
        with process() as api:
            assert not api.url.endswith(f":{taken}")
            game, token = api.new_game()
            assert until(opened) == [api.url]
            assert "already running" in run().stdout
            assert opened() == [api.url] * 2
            assert run("serve").returncode == 2
    with process() as again:
        assert again.url == api.url
        assert again.view(game, token)["you"] == "first"


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = run("serve", "--port", other.getsockname()[1])
        assert (done.returncode, f"port {other.getsockname()[1]}" in done.stderr) == (2, True)
