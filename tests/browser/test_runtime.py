from tests.browser import runtime
from tests.servers import at_once


def test_the_runtime_is_built_once_for_each_source(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "KEPT", tmp_path / "kept")
    source, builds = tmp_path / "game.py", []

    def build(_):
        builds.append(source.read_bytes())
        return {"part": builds[-1]}

    for text in (b"one", b"two"):
        source.write_bytes(text)
        assert at_once(*[lambda: runtime.kept(build, [tmp_path])] * 3) == [{"part": text}] * 3
    assert builds == [b"one", b"two"]
