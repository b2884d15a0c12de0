"""How the engine is compiled, and where the compiled code is kept."""

import hashlib
import pickletools
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])
_numba: Any = numba
_COMPILED_IN = ("core/equations.py", "core/rules.py", "analysis/packing.py")


def _is_whole(path: Path) -> bool:
    """A power cut leaves files empty, short or zeroed. Numba's are pickles, two in an index."""
    try:
        with path.open("rb") as file:
            for _ in range(2 if path.suffix == ".nbi" else 1):
                list(pickletools.genops(file))
    except ValueError:
        return False
    except FileNotFoundError:  # another process is clearing up
        pass
    return True


@cache
def _cache_folder() -> str | None:
    """Keyed by the source, since Numba misses edits to a function in another file."""
    here = Path(__file__).parent
    sources = [*sorted(here.glob("*.py")), *(here.parent / name for name in _COMPILED_IN)]
    key = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    try:
        folder = platformdirs.user_cache_path("shmath", appauthor=False) / f"engine-{key}"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if not all(map(_is_whole, kept := list(folder.glob("*/*.nb[ci]")))):
            for file in kept:
                file.unlink(missing_ok=True)
    except (OSError, RuntimeError):
        return None  # nowhere to write, so each process compiles for itself
    return str(folder)


def jit(signature: str | None = None, **options: Any) -> Callable[[F], F]:
    """Compiled functions release the GIL, and allocate nothing, so they count no references."""

    def compiled(function: F) -> F:
        folder, usual = _cache_folder(), _numba.config.CACHE_DIR
        settings = {"nogil": True, "error_model": "numpy", "_nrt": False, **options}
        _numba.config.CACHE_DIR = folder or usual
        try:
            return cast(F, _numba.njit(signature, cache=bool(folder), **settings)(function))
        finally:
            _numba.config.CACHE_DIR = usual

    return compiled


def _count_bits(_context: Any, word: Any) -> Any:
    return word(word), lambda _c, builder, _s, arguments: builder.ctpop(arguments[0])


def _lowest_bit(_context: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(_numba.boolean, False))

    return word(word), build


count_bits: Callable[[int], int] = cast(Any, intrinsic)(_count_bits)
lowest_bit: Callable[[int], int] = cast(Any, intrinsic)(_lowest_bit)
