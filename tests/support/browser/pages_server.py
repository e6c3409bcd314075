"""Serve files as GitHub Pages does: under a sub-path, with gzip, a ten-minute cache and CORS."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from tetris_web.builder.files import Files
from tetris_web.cli.server import CONTENT_TYPES, Server, content_type

SUB_PATH = "/fourfold/"
GZIPPED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm"}

compress = lru_cache(maxsize=64)(partial(gzip.compress, compresslevel=6))


class PagesServer(Server):
    """Serve `files`, and list in `sent` each file's name and size.

    A test may change the files, name some to be `stalled` or `dropped` halfway, or take the
    whole server `down`. It may have some answered with `errors`, or have `pretty_urls`, which
    redirect lab.html to lab. A name that starts with a slash is another project's, on the same
    origin.
    """

    def __init__(self, files: Files) -> None:
        super().__init__(("127.0.0.1", 0), PagesHandler)
        self.files = dict(files)
        self.sent: list[tuple[str, int]] = []
        self.stalled: set[str] = set()
        self.dropped: set[str] = set()
        self.resume = threading.Event()
        self.down = False
        self.errors: dict[str, int] = {}
        self.pretty_urls = False
        self.cache_control = "max-age=600"
        self.types = dict(CONTENT_TYPES)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        name = unquote(address.path).removeprefix(SUB_PATH)
        if not name or name.endswith("/"):
            name += "index.html"
        if self.server.down:
            self.close_connection = True
            return
        if self.server.pretty_urls and address.path.endswith(".html"):
            pretty = address.path.removesuffix(".html").removesuffix("index")
            self.send_response(HTTPStatus.PERMANENT_REDIRECT)
            self.send_header("Location", address._replace(path=pretty).geturl())
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        if self.server.pretty_urls and f"{name}.html" in self.server.files:
            name += ".html"
        if name in self.server.errors or name not in self.server.files:
            self.send_error(self.server.errors.get(name, HTTPStatus.NOT_FOUND))
            return
        body = self.server.files[name]
        suffix = PurePosixPath(name).suffix
        self.send_response(HTTPStatus.OK)
        if suffix in GZIPPED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.server.types.get(suffix) or content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.server.sent.append((name, len(body)))
        half = len(body) // 2
        self.send_body(body[:half])
        if name in self.server.stalled:
            self.server.resume.wait()
        if name in self.server.dropped:
            self.close_connection = True
        else:
            self.send_body(body[half:])

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet; `sent` is the log."""


def named(files: Files, start: str) -> str:
    """Return the one file whose own name starts so, whatever its hash."""
    [name] = (name for name in files if name.rpartition("/")[2].startswith(start))
    return name


@contextmanager
def serve_like_pages(files: Files) -> Iterator[PagesServer]:
    with PagesServer(files) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.resume.set()
            server.shutdown()
