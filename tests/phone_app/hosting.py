"""A plain static host on loopback, with the app under a path."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Host:
    """Serves `folder`, which a test may change. `alter` returns the bytes to send for a file."""

    def __init__(self, folder, path="/games/kl/"):
        self.path, self.port, self._server = path, 0, None
        self.serve(folder)

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def address(self):
        return self.origin + self.path

    def serve(self, folder, alter=lambda path, content: content):
        self.folder, self.alter, self.asked = folder, alter, []
        if not self._server:
            self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
            self._server.host, self.port = self, self._server.server_port
            threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = self.path.partition("?")[0].removeprefix(host.path) or "index.html"
        host.asked.append(path)
        file = host.folder / path
        is_there = file.is_relative_to(host.folder) and ".." not in file.parts and file.is_file()
        content = host.alter(path, file.read_bytes()) if is_there else None
        with suppress(ConnectionError):  # the browser has been closed
            if content is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
