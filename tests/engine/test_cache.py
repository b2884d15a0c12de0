import shutil
from pathlib import Path

import pytest

from shmath import read_position
from shmath.engine import jit
from tests.support import analyze


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5, "zeros", 1])
def test_a_damaged_cache_is_cleared_and_a_whole_one_kept(tmp_path, monkeypatch, ending, kept):
    analyze(read_position("mine=5,2,9,K theirs=10,3,3,7 stack=A,4"))
    real = Path(jit._cache_folder())
    copy = shutil.copytree(real, tmp_path / real.name)
    file = next(copy.glob(f"*/search.value*.{ending}"))
    data = file.read_bytes()
    file.write_bytes(bytes(len(data)) if kept == "zeros" else data[: int(kept * len(data))])
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    assert jit._cache_folder.__wrapped__() == str(copy)
    assert any(copy.glob("*/*.nb?")) == (kept == 1)
