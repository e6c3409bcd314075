"""Serve a built site to this machine only."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .errors import BuildError

# Browsers insist on these, and the system's own table can be wrong, above all on Windows.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES

    def end_headers(self) -> None:
        # A reload must show the latest build, even one made within the same second.
        self.send_header("Cache-Control", "no-store")
        # As GitHub Pages does. A sandboxed frame has no origin, and can load nothing without it.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address on screen."""


class Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a busy port.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up on its downloads whenever a page is closed or reloaded.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def listen(folder: Path, port: int) -> Server:
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on port {port} ({error}); try another --port") from error
