"""Inside Pyodide: compile the modules that the worker imports into one archive."""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE = Path("/scratch/source")
# These are imported late: to read a file's bytes, a class list and a workbook; to show a traceback.
LATE = """
charset_normalizer encodings.utf_16 encodings.utf_8_sig encodings.cp1252
shmath.classroom.rosters.reading openpyxl encodings.cp437
traceback linecache
"""


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SOURCE))
    for name in ("shmath.browser.calls", *LATE.split()):
        importlib.import_module(name)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    standard = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(standard) as library:
        names = [name for name in library.namelist() if f"{standard}/{name}" in loaded]
        sources = {name: library.read(name) for name in names}
    for path in SOURCE.rglob("*.py"):
        if str(path) in loaded:
            sources[str(path.relative_to(SOURCE))] = path.read_bytes()
    with zipfile.ZipFile("/scratch/library.zip", "w") as archive:
        for name, source in sorted(sources.items()):
            if name.startswith("openpyxl/"):  # under half the size, and few ever import it
                archive.writestr(zipfile.ZipInfo(name), source)
                continue
            # Only the standard library is known not to read its own docstrings.
            bare = name in names and "pyodide" not in name
            code = compile(source, name, "exec", dont_inherit=True, optimize=2 * bare)
            # A fixed date and header, so that the same source gives the same site.
            compiled = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), compiled)


if __name__ == "__main__":
    main()
