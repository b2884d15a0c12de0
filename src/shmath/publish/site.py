"""Put the site together, and write it to a folder that holds nothing else."""

import base64
import gzip
import hashlib
import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from shmath.core.errors import ShmathError
from shmath.core.rules import Rules
from shmath.publish import runtime, tools
from shmath.server.app import POLICY, WEB, languages
from shmath.server.refusals import OTHERWISE, STATUSES
from shmath.table.views import site_view

Files = dict[str, bytes]
LIST = "shmath-files.json"  # what an earlier build wrote, and so what a later one may replace
_THE_HOSTS = {".git", "CNAME", ".DS_Store", "Thumbs.db"}
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="{policy}" />
    <meta name="referrer" content="no-referrer" />
    <meta name="shmath-version" content="{version}" />
    <link rel="modulepreload" href="device/link.js" />
    <link rel="modulepreload" href="lib/build.js" />
    <script type="module" async src="device/early.js"></script>
    <title>"""
# A host shows 404.html at the address that it missed, so the page cannot name another file.
_UNESCAPE = (
    "const hash = /%(25)*23/;"
    "if (hash.test(location.pathname)) location.replace(location.href.replace(hash, '#'))"
)
_MISSING = """\
<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="referrer" content="no-referrer" />
  <meta http-equiv="Content-Security-Policy" content="{policy}" />
  <title>Shmath</title>
  <script>{script}</script>
  <p>There is no such page.</p>
</html>
"""


def publish(folder: Path, server: str | None, say: Callable[[str], object]) -> None:
    if server and not re.fullmatch(r"https?://[\w.:\[\]-]{3,}(/[\w./~-]*)?", server):
        raise ShmathError("--server is an address such as https://shmath.example.org")
    _earlier_files(folder)
    tools.check_tools()
    with tempfile.TemporaryDirectory() as scratch:
        say("Preparing Python for the browser…")
        parts = runtime.python(Path(scratch))
        say("Compiling the engine…")
        parts |= runtime.engine(Path(scratch))
        files = assemble(parts, server) | runtime.licences(Path(scratch))
    write(files, folder)
    size = sum(map(len, files.values())) / 1e6
    say(f"Wrote {size:.1f} MB to {folder}. Any web host can serve it.")


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def missing_page() -> bytes:
    """It opens a link whose # a messenger has escaped."""
    policy = f"default-src 'none'; script-src 'sha256-{_digest(_UNESCAPE.encode())}'"
    return _MISSING.format(policy=policy, script=_UNESCAPE).encode()


def _join_styles(files: Files) -> None:
    """One sheet in place of the page's many, since even a kept file costs a start some time."""
    link = rb'<link rel="stylesheet" href="(style/[\w-]+\.css)" />\s*'
    first, *rest = re.findall(link, files["index.html"])
    files[first.decode()] += b"".join(files.pop(name.decode()) for name in rest)
    files["index.html"] = re.sub(
        link, lambda found: found[0] if found[1] == first else b"", files["index.html"]
    )


def assemble(parts: Files, server: str | None) -> Files:
    """The page, the runtime's `parts`, and a service worker that knows them all."""
    files = {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in sorted(WEB.rglob("*"))
        if path.is_file() and not path.name.endswith(".d.ts")
    }
    files["words/languages.json"] = json.dumps(languages()).encode()
    _join_styles(files)
    places = {}
    for name, data in parts.items():
        stem, kind = name.split(".")
        if kind != "js":  # compressed here, since many hosts would not, and named to be left alone
            data, kind = gzip.compress(data, mtime=0), "bin"
        path = f"runtime/{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{kind}"
        files[path], places[stem] = data, {"path": path, "size": len(data)}
    build = {
        "server": server and server.rstrip("/"),
        "site": site_view(),
        "statuses": STATUSES | {"": OTHERWISE},
        "ruleSets": len(Rules),
        "runtime": places,
    }
    files["lib/build.js"] = f"export const build = {json.dumps(build)};\n".encode()
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]

    page, keeper = files.pop("index.html").decode(), files.pop("device/keeper.js").decode()
    digests = {path: _digest(data) for path, data in files.items()}
    files["keeper.js"] = f"const SITE = {json.dumps([version, digests])};\n{keeper}".encode()
    # A policy in the page itself cannot name frame-ancestors.
    policy = POLICY.replace("; frame-ancestors 'none'", "")
    policy = policy.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")
    if server:
        origin = "/".join(server.split("/")[:3])
        policy = policy.replace("connect-src 'self'", f"connect-src 'self' {origin}")
    head = _HEAD.format(policy=policy, version=version)
    files["404.html"] = missing_page()
    return files | {"index.html": page.replace("<title>", head).encode(), ".nojekyll": b""}


def _earlier_files(folder: Path) -> list[Path]:
    if folder.exists() and not folder.is_dir():
        raise ShmathError(f"{folder} is not a folder")
    try:
        ours = {LIST, *json.loads((folder / LIST).read_bytes())}
    except (OSError, ValueError, TypeError):
        ours = set()
    found = [
        path
        for path in folder.rglob("*")
        if (path.is_symlink() or not path.is_dir())
        and not _THE_HOSTS & set(path.relative_to(folder).parts)
    ]
    for path in found:
        if path.is_symlink() or path.relative_to(folder).as_posix() not in ours:
            name = path.relative_to(folder)
            raise ShmathError(f"{folder} holds other files, such as {name}. Choose an empty folder")
    return found


def write(files: Files, folder: Path) -> None:
    earlier = _earlier_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Both builds are listed until the end, so that a build that is cut short can be run again.
    names = {*files, *(path.relative_to(folder).as_posix() for path in earlier)}
    (folder / LIST).write_text(json.dumps(sorted(names)))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in names - {*files, LIST}:
        (folder / name).unlink()
    (folder / LIST).write_text(json.dumps(sorted(files)))
