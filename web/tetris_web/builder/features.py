"""Gather the markup and styles that each folder of the app holds beside its code.

No feature is named here: adding or deleting a folder is all that the builder needs.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from . import bundles
from .runtime import Runtime

SHARED = ("shell", "ui")  # the others build on these, and the lab has only these
FIRST_SHEET = "first.css"


class Styles(NamedTuple):
    first: bytes  # for the poster and the title
    rest: bytes  # which comes with Python


def folders(app: Path) -> list[Path]:
    """Return the shared folders, and then the others in name order."""
    others = sorted(path.name for path in app.iterdir() if path.name not in SHARED)
    return _existing(app, [*SHARED, *others])


def shared_folders(app: Path) -> list[Path]:
    return _existing(app, SHARED)


def with_markup(page: str, folders: Sequence[Path]) -> str:
    """Put each folder's markup.html at a page's {{markup}}, and its menu.html at {{menu}}."""
    for part in ("markup", "menu"):  # in this order, since the menu may be in a folder's markup
        files = (folder / f"{part}.html" for folder in folders)
        html = "".join(file.read_text(encoding="utf-8-sig") for file in files if file.is_file())
        page = page.replace("{{" + part + "}}", html)
    return page


def styles(runtime: Runtime, app: Path, folders: Sequence[Path]) -> Styles:
    """Minify and join the folders' style sheets, those of each folder in name order."""
    bundled = bundles.bundle(runtime, app, bundles.FEATURES)
    sheets = [
        (name == f"{folder.name}/{FIRST_SHEET}", sheet)
        for folder in folders
        for name, sheet in bundled.items()
        if name.startswith(f"{folder.name}/")
    ]
    return Styles(
        first=b"".join(sheet for is_first, sheet in sheets if is_first),
        rest=b"".join(sheet for is_first, sheet in sheets if not is_first),
    )


def _existing(app: Path, names: Iterable[str]) -> list[Path]:
    return [app / name for name in names if (app / name).is_dir()]
