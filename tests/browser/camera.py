"""A film of children who hold their screens up, for Chromium's fake camera."""

import json
import subprocess
from contextlib import contextmanager

import numpy as np
import segno

from tests.browser.conftest import UNWANTED, find_chromium
from tests.browser.player import LAPTOP
from tests.support import ROOT

WIDTH, HEIGHT, CODE = 1280, 720, 320  # pixels
RATE = 5  # pictures a second, so two for each of a hand-in's codes
_CODES_OF = """import {codesOf} from "./src/shmath/web/lib/pieces.js";
console.log(JSON.stringify(process.argv.slice(1).map(codesOf)))"""


def codes_of(links):
    """As the page splits them."""
    command = ["node", "--input-type=module", "-e", _CODES_OF, *links]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def _picture(code, luck):
    """Askew, soft, grey and grainy."""
    picture = np.full((HEIGHT, WIDTH), 110.0)
    if code:
        dark = np.pad(segno.make_qr(code, error="L", boost_error=False).matrix, 3)
        y, x = np.mgrid[-HEIGHT // 2 : HEIGHT // 2, -HEIGHT // 2 : HEIGHT // 2] / CODE
        turn, lean = luck.uniform(-0.2, 0.2), 1 + luck.uniform(-0.1, 0.1) * y
        turned = (x + 1j * y) * np.exp(1j * turn) / lean + 0.5 + 0.5j
        column, row = (np.floor(it * len(dark)).astype(int) for it in (turned.real, turned.imag))
        within = (np.minimum(row, column) >= 0) & (np.maximum(row, column) < len(dark))
        seen = np.where(within, 220.0 - 160.0 * dark[row % len(dark), column % len(dark)], 110)
        for axis in (0, 1):
            seen = (np.roll(seen, 1, axis) + 2 * seen + np.roll(seen, -1, axis)) / 4
        picture[:, (WIDTH - HEIGHT) // 2 : (WIDTH + HEIGHT) // 2] = seen
    return (picture + luck.uniform(-8, 8, picture.shape)).astype(np.uint8).tobytes()


def film(path, children, held, between):
    """Each child's codes go round for `held` seconds, and then nobody is there for `between`."""
    luck, grey = np.random.default_rng(1), bytes([128]) * (WIDTH * HEIGHT // 2)
    with path.open("wb") as out:
        out.write(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F{RATE}:1 Ip A1:1 C420jpeg\n".encode())
        for codes in children:
            for n in range(held * RATE):
                out.write(b"FRAME\n" + _picture(codes[n // 2 % len(codes)], luck) + grey)
            out.write((b"FRAME\n" + _picture("", luck) + grey) * RATE * between)
    return path


@contextmanager
def with_camera(chromium, path):
    """A page in a browser of its own, whose camera shows the film over and over."""
    flags = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={path}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--disable-features={UNWANTED}",
    ]
    with chromium.launch(executable_path=find_chromium(), args=flags) as browser:
        yield browser.new_context(viewport=LAPTOP, permissions=["camera"]).new_page()
