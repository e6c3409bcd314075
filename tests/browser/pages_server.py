"""A local server that behaves like GitHub Pages: a sub-path, gzip, a ten-minute cache, CORS."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from tetris_web.site.files import Files
from tetris_web.site.server import CONTENT_TYPES, Server

SUB_PATH = "/fourfold/"
GZIPPED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm"}

compress = lru_cache(maxsize=64)(partial(gzip.compress, compresslevel=6))


class PagesServer(Server):
    """Serves `files`, which a test may change, and lists in `sent` each file's name and size."""

    def __init__(self, files: Files) -> None:
        super().__init__(("127.0.0.1", 0), PagesHandler)
        self.files = dict(files)
        self.sent: list[tuple[str, int]] = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: PagesServer

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix(SUB_PATH) or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = self.server.files[name]
        suffix = PurePosixPath(name).suffix
        self.send_response(HTTPStatus.OK)
        if suffix in GZIPPED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", CONTENT_TYPES.get(suffix) or mimetypes.types_map[suffix])
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.server.sent.append((name, len(body)))
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet; `sent` is the log."""


@contextmanager
def serve_like_pages(files: Files) -> Iterator[PagesServer]:
    with PagesServer(files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
