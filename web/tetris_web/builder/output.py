"""Write a site to a folder.

Only files that an earlier build wrote are ever deleted. A page or the service worker is replaced
after all that it names is in place, so the folder holds a working site at every moment.
"""

import os
from pathlib import Path

from .errors import BuildError
from .files import Files

MANIFEST = ".fourfold-files"


def write_site(site: Files, out: Path) -> None:
    stale = _previous_build(out) - site.keys()
    # Until the stale files are gone, a later build must be able to find them.
    _replace(out / MANIFEST, "\n".join(sorted({*site, *stale})).encode())
    for name in sorted(site, key=lambda name: (name == "sw.js", name.endswith(".html"))):
        _replace(out / name, site[name])
    for path in list(out.rglob("*")):
        if path.relative_to(out).as_posix() in stale:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
    _replace(out / MANIFEST, "\n".join(sorted(site)).encode())


def _previous_build(out: Path) -> set[str]:
    if (out / MANIFEST).exists():
        return set((out / MANIFEST).read_text(encoding="utf-8").splitlines())
    if out.is_file() or any(not _is_hidden(path) for path in out.glob("*")):
        raise BuildError(f"{out} was not made by this builder; choose a new or empty folder")
    return set()


def _is_hidden(path: Path) -> bool:
    """Return whether a file is hidden, like .git, or is one that a file manager leaves behind."""
    return path.name.startswith(".") or path.name.lower() in ("desktop.ini", "thumbs.db")


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    draft.write_bytes(content)
    draft.replace(path)
