"""Build someone's own page: their folder, with the engine and the binding and none of the app.

The folder's Python is compiled, its index.html gains the loader, and the rest is copied as it is.
"""

import ast
import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from . import bundles
from .assemble import notices
from .bytecode import OUR_PACKAGES, make_page_archives
from .config import Sources
from .errors import BuildError
from .files import Files, digest, packed, read_files
from .imports import imported_modules, module_name
from .output import MANIFEST
from .runtime import Runtime

LOADER = "scripts/own-page.js"
MAX_FILE_BYTES = 100_000_000  # as GitHub allows
TAKEN_NAMES = {*OUR_PACKAGES, *sys.stdlib_module_names, "generated", "js", "pyodide"}
# A folder that holds one of these is a build or a virtual environment, and no part of the page.
FOREIGN_MARKS = (MANIFEST, "pyvenv.cfg")


def page_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if _belongs(Path(parent, name)))
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def assemble_page(folder: Path, sources: Sources) -> Files:
    own = _read(folder)
    python = {name: own.pop(name) for name in list(own) if name.endswith(".py")}
    _check(python)
    runtime = Runtime.install()
    library, code = make_page_archives(runtime, sources, python)
    site = {**read_files(sources.page, ["sounds/*.mp3"]), "notices.txt": notices(runtime), **own}

    def add(files: Files) -> str:
        """In a folder named by their hash, so that a cache cannot mix two builds."""
        home = f"fourfold.{digest(files)}/"
        site.update({home + name: file for name, file in files.items()})
        return home

    loader = bundles.bundle(runtime, sources.page, {LOADER: bundles.CLASSIC})[LOADER]
    paths = map(PurePosixPath, sorted(site))
    data = {
        "pyodide": add(runtime.binaries()),
        "library": add({"library.bin": packed(library)}) + "library.bin",
        "code": add({"code.bin": packed(code)}) + "code.bin",
        "sounds": {path.stem: str(path) for path in paths if str(path.parent) == "sounds"},
        "lock": {"info": runtime.platform, "packages": {}},
    }
    text = json.dumps(data).replace("<", "\\u003c")  # only "<" can end a script element early
    scripts = (
        f'<script type="application/json" id="fourfold-data">{text}</script>\n'
        f'<script defer src="{add({"loader.js": loader})}loader.js"></script>\n'
    )
    return {**site, "index.html": _with(scripts, own["index.html"]), ".nojekyll": b""}


def _belongs(folder: Path) -> bool:
    ignored = folder.name.startswith(".") or folder.name in ("__pycache__", "node_modules")
    return not (ignored or any((folder / mark).exists() for mark in FOREIGN_MARKS))


def _read(folder: Path) -> dict[str, bytes]:
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder; --page takes one with index.html and main.py")
    for name in ("index.html", "main.py"):
        if name not in (path.name for path in folder.iterdir() if path.is_file()):
            raise BuildError(f"{folder} has no {name}")
    for path in page_files(folder):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BuildError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in page_files(folder)}
    for name, file in files.items():
        # Windows PowerShell writes UTF-16, where every other byte is zero.
        if (name == "index.html" or name.endswith(".py")) and b"\0" in file:
            raise BuildError(f"{name} is not UTF-8; save it as that")
    return files


def _check(python: Files) -> None:
    for name, source in python.items():
        if (top := module_name(name).partition(".")[0]) in TAKEN_NAMES:
            raise BuildError(f"{name}: there is already a module named {top}; choose another name")
        try:
            imported_modules(name, source, ())  # which reports a syntax error
        except ImportError as error:
            raise BuildError(f"{name}: {error}") from error
    if not any(map(_is_start, ast.parse(python["main.py"]).body)):
        raise BuildError("main.py needs a function `def start(sounds):`, for the page to call")


def _is_start(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(name="start", args=arguments):
            return bool(arguments.posonlyargs or arguments.args or arguments.vararg)
    return False


def _with(scripts: str, html: bytes) -> bytes:
    """At the end of the body, whose closing tag HTML lets one leave out."""
    ends = [found.start() for found in re.finditer(rb"(?i)</body\s*>", html)]
    end = ends[-1] if ends else len(html)
    return html[:end] + scripts.encode() + html[end:]
