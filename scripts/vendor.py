"""Copy the page's libraries and fonts out of node_modules. Run `npm install` first."""

import re
import shutil
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parent.parent
MODULES = ROOT / "node_modules"
VENDOR = ROOT / "src/shmath/web/vendor"
FONT, ARABIC = "@fontsource/nunito", "@fontsource/noto-sans-arabic"
SCRIPTS = {
    "preact.js": "preact/dist/preact.mjs",
    "hooks.js": "preact/hooks/dist/hooks.mjs",
    "htm.js": "htm/dist/htm.mjs",
    "uqr.js": "uqr/dist/index.mjs",
    "idb.js": "idb/build/index.js",
}


def _fluent() -> None:
    """Its one-file build is no ES module, and it comes with no copy of its licence."""
    code = (MODULES / "@fluent/bundle/index.js").read_text(encoding="utf-8")
    title, body = code.splitlines()[0], code.split("'use strict';")[1].rpartition("}));")[0]
    body = re.sub(r"^ *(/\*\*.*?\*/|//[^\n]*)\n", "", body, flags=re.DOTALL | re.MULTILINE)
    body = re.sub(r"exports\.(\w+) = \1;", r"export { \1 };", dedent(body))
    (VENDOR / "fluent.js").write_text(title + body, encoding="utf-8")
    (VENDOR / "fluent.d.ts").write_text('export * from "@fluent/bundle";\n')
    apache = (MODULES / "typescript/LICENSE").read_text(encoding="utf-8")
    notice = "fluent.js is @fluent/bundle, by Mozilla, without its comments and as an ES module."
    (VENDOR / "LICENSE-fluent").write_text(f"{notice}\n\n{apache}", encoding="utf-8")


def _workbooks() -> None:
    """It packs a large sheet in a worker made from text, which the page's policy forbids."""
    code = (MODULES / "write-excel-file/bundle/write-excel-file.min.js").read_text(encoding="utf-8")
    assert code.count("<16e4") == 1
    code = re.sub(r"//# sourceMappingURL=.*", "", code.replace("<16e4", "<1/0"))
    (VENDOR / "workbook.js").write_text(f"{code}export default self.writeXlsxFile;\n", "utf-8")
    (VENDOR / "workbook.d.ts").write_text('export { default } from "write-excel-file/browser";\n')


def _qr_reader() -> None:
    """Only `decodeQR`, and the encoder whose tables it imports."""
    changes = {
        "'./index.js'": "'./qr-tables.js'",
        # check_browsers.mjs would take these for calls that an old browser lacks.
        "scheduler.yield(": "scheduler.yield?.(",
        "g.toBase64(": "g.toBase64?.(",
    }
    for name, source in ("qr-decode.js", "decode.js"), ("qr-tables.js", "index.js"):
        code = (MODULES / "qr" / source).read_text(encoding="utf-8")
        code = re.sub(r"^ *(/\*\*.*?\*/|//[^\n]*)\n", "", code, flags=re.DOTALL | re.MULTILINE)
        for old, new in changes.items():
            code = code.replace(old, new)
        code = re.sub(r"\b(resize|scan)\(", r"\1Layer(", code)  # and so these, its own methods
        (VENDOR / name).write_text(code.partition("export const decodeQRBatch")[0], "utf-8")
    (VENDOR / "qr-decode.d.ts").write_text('export { decodeQR } from "qr/decode.js";\n')
    notice = (
        "qr-decode.js and qr-tables.js are qr, shortened and changed by scripts/vendor.py.\n"
        "Copyright (c) 2023 Paul Miller (paulmillr.com)\nCopyright (c) 2019 ZXing authors\n"
    )
    apache = (MODULES / "qr/LICENSE").read_text(encoding="utf-8")
    (VENDOR / "LICENSE-qr").write_text(notice + apache, encoding="utf-8")


def main() -> None:
    VENDOR.mkdir(parents=True, exist_ok=True)
    for name, source in SCRIPTS.items():
        code = (MODULES / source).read_text(encoding="utf-8")
        # A bare import needs an inline import map, which the content security policy forbids.
        code = code.replace('from"preact"', 'from"./preact.js"')
        (VENDOR / name).write_text(re.sub(r"//# sourceMappingURL=.*", "", code), encoding="utf-8")
        package = re.split("/(?:dist|build)/", source)[0]
        exported = "{ default }" if package == "htm" else "*"
        (VENDOR / name).with_suffix(".d.ts").write_text(f'export {exported} from "{package}";\n')
    _fluent()
    _workbooks()
    _qr_reader()
    for weight in (500, 700):
        font = f"noto-sans-arabic-arabic-{weight}-normal.woff2"
        shutil.copyfile(MODULES / ARABIC / "files" / font, VENDOR / font)
    for subset in ("latin", "latin-ext"):
        for weight in (500, 800):
            font = f"nunito-{subset}-{weight}-normal.woff2"
            shutil.copyfile(MODULES / FONT / "files" / font, VENDOR / font)
    for package in ("preact", "htm", "idb", "uqr", "write-excel-file", "fflate", FONT, ARABIC):
        shutil.copyfile(MODULES / package / "LICENSE", VENDOR / f"LICENSE-{Path(package).name}")


if __name__ == "__main__":
    main()
