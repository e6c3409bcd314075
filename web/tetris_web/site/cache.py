"""Keep the results of slow steps in the user's cache, under a hash of their inputs.

An entry appears whole or not at all, and never changes, so builds can share a cache.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from .files import Files, digest


def cache_folder() -> Path:
    if chosen := os.environ.get("FOURFOLD_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "win32":
        return Path(os.environ["LOCALAPPDATA"], "fourfold")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches" / "fourfold"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "fourfold")


def cached(step: str, inputs: Files, fill: Callable[[Path], None]) -> Path:
    """Return the folder that `fill` made from these inputs, calling it only the first time."""
    entry = cache_folder() / f"{step}-{digest(inputs)}"
    if entry.exists():
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=entry.parent) as scratch:
        draft = Path(scratch, step)
        draft.mkdir()
        fill(draft)
        try:
            draft.rename(entry)
        except OSError:
            # Another build may have got there first, with the same result.
            if not entry.exists():
                raise
    return entry
