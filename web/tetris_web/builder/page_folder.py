"""Choose what to publish from the folder of someone's own page: the files that the page uses.

The search starts at index.html, main.py and the sounds, and follows addresses and imports. It
reads no file that it does not publish, and follows no link out of the folder or to a hidden file.
"""

import ast
import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from .addresses import ANY, addresses_in, python_strings
from .errors import BuildError
from .imports import imported_modules, module_name
from .output import MANIFEST

MAX_FILE_BYTES = 100_000_000  # as GitHub allows
# A folder that holds one of these is a build or a virtual environment, and no part of the page.
FOREIGN_MARKS = (MANIFEST, "pyvenv.cfg")
ENTRIES = ("index.html", "main.py")
# Browsers and hosts ask for these by name, so no page need mention them.
WELL_KNOWN = (
    *("favicon.ico", "apple-touch-icon.png", "robots.txt", "sitemap.xml"),
    *("404.html", "CNAME", "_headers", "_redirects"),
)
SOUND = re.compile(r"(?i).*\.(mp3|ogg|oga|opus|wav|m4a|aac|flac|aiff?|caf|web[am]|mp4)")
PICTURE = re.compile(r"(?i).*\.(png|jpe?g|gif|webp|avif|svg)")
IMPORTS_BY_NAME = re.compile(rb"\b(import_module|__import__|__all__)\b")


def page_files(folder: Path) -> Iterator[Path]:
    """Yield each file that the page could use."""
    for parent, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if _belongs(Path(parent, name)))
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def _belongs(folder: Path) -> bool:
    ignored = folder.name.startswith(".") or folder.name in ("__pycache__", "node_modules")
    return not (ignored or any((folder / mark).exists() for mark in FOREIGN_MARKS))


class PageFolder:
    """Finds the `files` that a page's folder uses, the names of the `unused`, and `warnings`."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise BuildError(
                f"{folder} is not a folder; --page takes one with index.html and main.py"
            )
        self._folder, self._root = folder, folder.resolve()
        self._names = {path.relative_to(folder).as_posix() for path in page_files(folder)}
        self._modules = {module_name(n): n for n in sorted(self._names) if n.endswith(".py")}
        self.files: dict[str, bytes] = {}
        self.warnings: list[str] = []
        for name in ENTRIES:
            if name not in self._names:
                raise BuildError(f"{folder} has no {name}")
            if not self._is_own(name):
                raise BuildError(_stray_link(name))
        sounds = (n for n in self._names if posixpath.dirname(n) == "sounds" and SOUND.fullmatch(n))
        self.unused = set(self._names)
        self._follow([*ENTRIES, *WELL_KNOWN, *sounds])

    def _follow(self, wanted: list[str]) -> None:
        while wanted:
            if (name := wanted.pop()) not in self.unused:
                continue
            self.unused.remove(name)
            if not self._is_own(name):
                self.warnings.append(_stray_link(name))
                continue
            self.files[name] = content = self._read(name)
            if name.endswith(".py"):
                wanted += self._imported(name, content)
            for address in set(addresses_in(name, content)):
                wanted += (n for n in self._addressed(address, name) if not n.endswith(".py"))

    def _is_own(self, name: str) -> bool:
        """Return whether the file, wherever links lead, is one of the folder's visible files."""
        target = (self._folder / name).resolve()
        inside = target.is_relative_to(self._root)
        return inside and target.relative_to(self._root).as_posix() in self._names

    def _read(self, name: str) -> bytes:
        if (path := self._folder / name).stat().st_size > MAX_FILE_BYTES:
            raise BuildError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes")
        content = path.read_bytes()
        # Windows PowerShell writes UTF-16, where every other byte is zero.
        if (name == "index.html" or name.endswith(".py")) and b"\0" in content:
            raise BuildError(f"{name} is not UTF-8; save it as that")
        return content

    def _imported(self, name: str, source: bytes) -> Iterator[str]:
        """Yield the files of the modules that this one imports, and of their packages."""
        try:
            modules = imported_modules(name, source, self._modules)
        except ImportError as error:
            raise BuildError(f"{name}: {error}") from error
        if IMPORTS_BY_NAME.search(source):
            package = posixpath.dirname(name).replace("/", ".")
            for text in python_strings(ast.parse(source)):
                if not text.lstrip(".").startswith(ANY) or package:
                    modules.update(_matching(f"{package}.{text.lstrip('.')}", self._modules))
                if not text.startswith(ANY):
                    modules.update(_matching(text, self._modules))
        for module in modules:
            while module:
                if module in self._modules:
                    yield self._modules[module]
                module = module.rpartition(".")[0]

    def _addressed(self, address: str, referrer: str) -> Iterator[str]:
        """Yield the files that an address in the file `referrer` can mean."""
        path = unquote(re.split("[?#]", address.strip())[0])
        if not path or re.match(r"//|[A-Za-z][\w+.-]*:", path):
            return
        # An address in code or data counts from the page, but an import counts from the script.
        homes = {""} if referrer.endswith(".py") else {posixpath.dirname(referrer)}
        if referrer.endswith((".js", ".mjs", ".json")):
            homes.add("")
        is_link = referrer.endswith((".html", ".htm"))
        for home in homes:
            name = posixpath.normpath(posixpath.join(home, path)).lstrip("/")
            index = f"{name}/index.html"
            if ANY in name:
                yield from _matching(name, self._names) if _is_narrow(name) else ()
            elif path.endswith("/") and index not in self._names:
                # Code that names a folder will add a file's name to it.
                if name not in ("", ".", home):
                    yield from _matching(f"{name}/{ANY}", self._names)
            else:
                yield from (name, index, f"{name}.html") if is_link else (name, index)


def _is_narrow(pattern: str) -> bool:
    """Return whether an address with gaps says enough to tell its files from any others."""
    start, *_, end = pattern.split(ANY)
    is_media = SOUND.fullmatch(end) or PICTURE.fullmatch(end)
    has_name = "." in end and (start or "/" in end)
    return bool("/" in start or has_name or is_media)


def _matching(pattern: str, names: Iterable[str]) -> Iterator[str]:
    """Yield the names that fit, where a gap stands for any text within one folder."""
    parts = re.split(f"{ANY}+", pattern)
    return filter(re.compile("[^/]*".join(map(re.escape, parts))).fullmatch, names)


def _stray_link(name: str) -> str:
    return (
        f"{name} is a link to a file that is hidden or outside the folder, "
        "so it is not published; put a copy in its place"
    )
