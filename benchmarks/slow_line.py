"""Make a local server's line slow.

DevTools can slow a page too, but its line stands still between one read and the next, so a large
file comes at about two thirds of the set speed. A real line delivers while the browser is busy.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.browser.pages_server import PagesHandler, PagesServer

BYTES_A_SECOND = 20_000_000 / 8
LATENCY_MS = 40
PACKET_BYTES = 16_384
OVERSLEEP_SECONDS = 0.005  # which the next packets may make up


@contextmanager
def slowed(server: PagesServer) -> Iterator[None]:
    """Slow each new connection: answers wait for the latency, and all share the bandwidth."""
    turn, free_at = threading.Lock(), 0.0

    class SlowHandler(PagesHandler):
        def do_GET(self) -> None:
            time.sleep(LATENCY_MS / 1000)
            super().do_GET()

        def send_body(self, body: bytes) -> None:
            nonlocal free_at
            for start in range(0, len(body), PACKET_BYTES):
                packet = body[start : start + PACKET_BYTES]
                with turn:
                    leaves = max(free_at, time.monotonic() - OVERSLEEP_SECONDS)
                    free_at = arrives = leaves + len(packet) / BYTES_A_SECOND
                time.sleep(max(0, arrives - time.monotonic()))
                super().send_body(packet)

    server.RequestHandlerClass = SlowHandler
    try:
        yield
    finally:
        server.RequestHandlerClass = PagesHandler
