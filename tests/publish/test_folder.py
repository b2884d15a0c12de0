import pytest
from typer.testing import CliRunner

from shmath import ShmathError
from shmath.cli import app
from shmath.publish import site, tools
from tests.support import run


def test_a_site_replaces_an_earlier_one_and_keeps_what_is_the_hosts(tmp_path):
    site.write({"index.html": b"1", "runtime/old.bin": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("shmath.example.org")
    site.write({"index.html": b"2"}, tmp_path)
    kept = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert kept == {"index.html", "CNAME", site.LIST}


@pytest.mark.parametrize("built", [False, True])
def test_a_folder_with_other_files_is_refused_untouched(tmp_path, built):
    if built:
        site.write({"index.html": b"1"}, tmp_path)
    (tmp_path / "essay.txt").write_text("mine")
    done = run("site", tmp_path)
    assert (done.returncode, (tmp_path / "essay.txt").read_text()) == (2, "mine")
    assert "other files, such as essay.txt" in done.stderr


@pytest.mark.parametrize("server", ["javascript:alert(1)", "example.org", "https://", "http://["])
def test_a_server_is_a_web_address(tmp_path, server):
    done = CliRunner().invoke(app, ["site", str(tmp_path), "--server", server])
    assert isinstance(done.exception, ShmathError)
    assert "--server is an address" in str(done.exception)


def test_missing_tools_are_named_together(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(tools, "find_spec", lambda _: None)
    with pytest.raises(ShmathError, match=r"Node\.js.*nodejs\.org.*wasm-ld.*pip install"):
        tools.check_tools()
