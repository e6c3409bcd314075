"""Which Chromium the tests and benchmarks drive, and how it is started."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def installed_chromium() -> str | None:
    """The one named in FOURFOLD_CHROMIUM or found on PATH. Given None, Playwright uses its own."""
    return os.environ.get("FOURFOLD_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
