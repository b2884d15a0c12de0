"""A plain web host on loopback, as careless as a free one may be."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/family/shmath/"
_KNOWN = (".html", ".js", ".css", ".svg", ".png")  # it mistypes, and does not compress, the rest


@cache
def _compressed(body):
    return gzip.compress(body, 6)


class _Host(ThreadingHTTPServer):
    request_queue_size = 128  # a connection that finds the queue full waits a second


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.split("?")[0]
        file = host.folder / (path.removeprefix(PREFIX) or "index.html")
        if host.down:
            return self.connection.close()
        if not path.startswith(PREFIX) or not file.is_file() or any(x in path for x in host.lost):
            host.asked.append((path, 0))
            return self.send_error(404)
        known, body = file.suffix in _KNOWN, file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] if known else "text/plain")
        if known:
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.asked.append((path, len(body)))
        return self.wfile.write(body)

    def do_POST(self):
        self.server.told.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """Set `folder` to publish another, `down` to vanish, and `lost` to lack some files."""
    with _Host(("127.0.0.1", 0), _Handler) as host:
        host.folder, host.asked, host.down, host.lost = Path(folder), [], False, []
        host.told = []  # by a test page in a browser that nothing drives
        host.url = f"http://127.0.0.1:{host.server_port}{PREFIX}"
        host.handle_error = lambda *_: None  # a browser may hang up
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
