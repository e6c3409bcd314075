"""Build someone's own page: their folder, with the engine and the binding and none of the app.

Of the files that the page uses, the Python is compiled, index.html gains the loader, and the rest
is copied as it is.
"""

import ast
import json
import re
import sys
from pathlib import PurePosixPath

from . import bundles
from .assemble import notices
from .bytecode import OUR_PACKAGES, make_page_archives
from .config import Sources
from .errors import BuildError
from .files import Files, digest, packed, read_files
from .imports import module_name
from .page_folder import SOUND, PageFolder
from .runtime import Runtime

LOADER = "scripts/own-page.js"
TAKEN_NAMES = {*OUR_PACKAGES, *sys.stdlib_module_names, "js", "pyodide"}


def assemble_page(folder: PageFolder, sources: Sources) -> Files:
    own = dict(folder.files)
    python = {name: own.pop(name) for name in list(own) if name.endswith(".py")}
    _check(python)
    runtime = Runtime.install()
    library, code = make_page_archives(runtime, sources, python)
    site = {**read_files(sources.static, ["sounds/*.mp3"]), "notices.txt": notices(runtime), **own}

    def add(files: Files) -> str:
        """Add files in a folder named by their hash, so that a cache cannot mix two builds."""
        home = f"fourfold.{digest(files)}/"
        site.update({home + name: file for name, file in files.items()})
        return home

    loader = bundles.bundle(runtime, sources.static, {LOADER: bundles.CLASSIC})[LOADER]
    paths = map(PurePosixPath, filter(SOUND.fullmatch, sorted(site)))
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


def _check(python: Files) -> None:
    for name in python:
        if (top := module_name(name).partition(".")[0]) in TAKEN_NAMES:
            raise BuildError(f"{name}: there is already a module named {top}; choose another name")
    if not any(map(_is_start, ast.parse(python["main.py"]).body)):
        raise BuildError("main.py needs a function `def start(sounds):`, for the page to call")


def _is_start(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(name="start", args=arguments):
            return bool(arguments.posonlyargs or arguments.args or arguments.vararg)
    return False


def _with(scripts: str, html: bytes) -> bytes:
    """Put scripts at the end of the body, whose closing tag HTML lets one leave out."""
    ends = [found.start() for found in re.finditer(rb"(?i)</body\s*>", html)]
    end = ends[-1] if ends else len(html)
    return html[:end] + scripts.encode() + html[end:]
