"""Serve a build to this machine only. It is served from memory, so no other file can be reached."""

import mimetypes
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from ..builder.errors import BuildError
from ..builder.files import Files

# Browsers insist on these, and the system's own table can be wrong, above all on Windows.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Server(ThreadingHTTPServer):
    """A server for `files`, which a new build may replace at any time."""

    files: Files
    # On Windows this option would let two servers share a busy port.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up on its downloads whenever a page is closed or reloaded.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        """Send the status and the headers, and return the body that is to follow them."""
        path, mark, query = self.path.partition("?")
        files, name = self.server.files, unquote(path).removeprefix("/")
        if path.endswith("/"):
            name += "index.html"
        if name in files:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type(name))
        elif f"{name}/index.html" in files:
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", f"/{quote(name)}/{mark}{query}")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = files.get(name, b"")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def end_headers(self) -> None:
        # A reload must show the latest build, even one made within the same second.
        self.send_header("Cache-Control", "no-store")
        # As GitHub Pages does. A sandboxed frame has no origin, and can load nothing without it.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that the address stays on screen."""


def content_type(name: str) -> str:
    known = CONTENT_TYPES.get(PurePosixPath(name).suffix.lower())
    return known or mimetypes.guess_type(name)[0] or "application/octet-stream"


def listen(port: int) -> Server:
    try:
        return Server(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on port {port} ({error}); try another --port") from error
