"""Find what would go wrong in silence on someone's own page, and say so as it is built."""

import ast
import re
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote

from tetris import Button
from tetris.rules.fields import nearest

from .files import Files
from .page_folder import PICTURE, SOUND

# The binding's `Command`s are spelt out, since the builder does not import the binding.
BUTTONS = (*Button.__members__, "PAUSE", "RESTART", "UNDO", "REDO", "HINT")
COMMENT = re.compile(r"(?s)<!--.*?-->")
DECLARED_CHARSET = re.compile(rb"(?i)charset\s*=\s*[\"']?(?!utf-?8)\w")


def likely_mistakes(files: Files, sounds: Collection[str]) -> Iterator[str]:
    """Yield a warning for each. `files` are those that the page uses."""
    page = COMMENT.sub("", files["index.html"].decode(errors="replace"))
    if "\ufffd" in page and not DECLARED_CHARSET.search(files["index.html"]):
        yield "index.html is not UTF-8, so some letters will show wrongly; save it as that"
    for name in _attributes(page, "data-button"):
        if name not in BUTTONS:
            yield f'index.html has data-button="{name}", but the buttons are {", ".join(BUTTONS)}'
    for address in _attributes(page, "(?:src|href)"):
        name = str(PurePosixPath(unquote(re.split("[?#]", address)[0])))
        is_part = PICTURE.fullmatch(name) or SOUND.fullmatch(name) or name.endswith((".css", ".js"))
        if is_part and name not in files and not re.match(r"/|\.\.|sounds/|[\w+.-]+:", name):
            yield f"index.html uses {name}, which is not published from the folder"
    for file, source in files.items():
        for line, name in _sounds_played(source) if file.endswith(".py") else ():
            if name not in sounds:
                hint = f"; did you mean {near}?" if (near := nearest(name, sounds)) else ""
                yield f"{file}, line {line}: there is no sound named {name}{hint}"


def where_imported(module: str, files: Files) -> str:
    """Return the file and line of an import, as the start of a message, if it is the author's."""
    for file, source in files.items():
        for node in ast.walk(ast.parse(source)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            names += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
            if isinstance(node, ast.stmt) and any(f"{n}.".startswith(f"{module}.") for n in names):
                return f"{file}, line {node.lineno}: "
    return ""


def _attributes(page: str, name: str) -> list[str]:
    return re.findall(rf"""(?i)\s{name}\s*=\s*["']([^"']+)["']""", page)


def _sounds_played(source: bytes) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                func=ast.Attribute(value=ast.Name(id="audio"), attr="play"),
                args=[ast.Constant(value=str(name)), *_],
            ):
                yield node.lineno, name
