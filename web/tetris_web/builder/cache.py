"""Keep the results of slow steps in the user's cache, under a hash of their inputs.

An entry appears whole or not at all, and never changes, so builds can share a cache. Each holds a
hash of its own files, and one that no longer matches is made again.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .files import Files, digest, read_files

SEAL = ".seal"


def cache_folder() -> Path:
    if chosen := os.environ.get("FOURFOLD_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "win32":
        return Path(os.environ["LOCALAPPDATA"], "fourfold")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches" / "fourfold"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "fourfold")


def cached(step: str, inputs: Files, fill: Callable[[Path], None]) -> Path:
    """Return the folder that `fill` made from these inputs, calling it only if there is none."""
    entry = cache_folder() / f"{step}-{digest({**inputs, SEAL: b''})}"
    if _is_whole(entry):
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=entry.parent) as scratch:
        draft = Path(scratch, step)
        draft.mkdir()
        fill(draft)
        (draft / SEAL).write_bytes(_seal(read_files(draft, ["**/*"])))
        if not _is_whole(entry):
            with suppress(FileNotFoundError):
                entry.rename(Path(scratch, "damaged"))
        try:
            draft.rename(entry)
        except OSError:
            # Another build may have got there first, with the same result.
            if not _is_whole(entry):
                raise
    return entry


def _is_whole(entry: Path) -> bool:
    files = read_files(entry, ["**/*"])
    return files.pop(SEAL, None) == _seal(files)


def _seal(files: Files) -> bytes:
    return digest(files).encode()
