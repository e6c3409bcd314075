"""Notice when files change, by looking: it needs nothing of the system, and there are few."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

INTERVAL_SECONDS = 0.3


def changes(paths: Callable[[], Iterable[Path]]) -> Iterator[None]:
    """Yield at once, and then after each change to the files and folders that `paths` names."""
    seen = None
    while True:
        if (stamps := _stamps(paths())) != seen:
            seen = stamps
            yield
        time.sleep(INTERVAL_SECONDS)


def _stamps(paths: Iterable[Path]) -> dict[Path, int]:
    stamps = {}
    for path in paths:
        for file in (path, *path.rglob("*.*")):
            with suppress(OSError):  # an editor may be replacing it just now
                if file.is_file() and file.suffix != ".pyc":
                    stamps[file] = file.stat().st_mtime_ns
    return stamps
