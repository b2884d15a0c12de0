"""Build the source package and the wheel, install the wheel elsewhere, and play it."""

import os
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from scripts.play_served import play  # noqa: E402
from tests.servers import process  # noqa: E402


def call(*command: object, typed: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=typed, stdout=subprocess.PIPE, text=True, check=True).stdout


def check_contents(wheel: Path, source: Path) -> None:
    wanted = set(call("git", "-C", ROOT / "src", "ls-files").split())
    with zipfile.ZipFile(wheel) as packed:
        assert not wanted - set(packed.namelist()), wanted - set(packed.namelist())
        assert any(name.endswith("licenses/LICENSE") for name in packed.namelist())
    with tarfile.open(source) as packed:
        assert wanted <= {name.partition("/src/")[2] for name in packed.getnames()}


def main(folder: Path) -> None:
    os.chdir(folder)
    call(sys.executable, "-m", "build", "--installer", "uv", "--outdir", folder, ROOT)
    (wheel,), (source,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    check_contents(wheel, source)
    uv = sys.executable, "-m", "uv", "--quiet"
    call(*uv, "venv", "--python", sys.executable, "env")
    call(*uv, "pip", "install", "--python", "env/bin/python", "-c", ROOT / "constraints.txt", wheel)

    os.environ["XDG_DATA_HOME"] = os.environ["XDG_CACHE_HOME"] = str(folder)
    shmath = folder / "env/bin/shmath"
    assert "The record is in" in call(shmath, "play", typed="draw\npass\nallow\n" * 50)
    with process("serve", "--port", 0, command=[shmath]) as api:
        play(api)
    call(shmath, "site", "site")
    assert {"index.html", "keeper.js", "licences"} <= {path.name for path in Path("site").iterdir()}
    print(f"Played {wheel.name} in the terminal and over HTTP, and built its site.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
