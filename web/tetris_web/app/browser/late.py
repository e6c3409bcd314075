"""The second archive of code, which comes when wanted: see `LATE` in site/bytecode.py."""

from __future__ import annotations

import json
import sys
import zlib
from importlib import import_module
from typing import Any

import js
from pyodide.ffi import JsException

from ...binding.dom import by_id
from ..texts import Texts

PATH = "/lib/late.zip"  # in a worker, scripts/worker.js puts it there
GZIP = 31
_content: dict[str, Any] = {}


def join() -> None:
    """Most of its modules belong to packages that the first archive began."""
    if PATH not in sys.path:
        sys.path.append(PATH)
    for name in ("tetris", "tetris_web"):
        if (folder := f"{PATH}/{name}") not in (folders := import_module(name).__path__):
            folders.append(folder)


async def download(texts: Texts) -> dict[str, Any]:
    """Once. It adds its texts and style, and returns what site/late.py wrote. Raises OSError."""
    if _content:
        return _content
    urls = json.loads(by_id("site-data").textContent)["late"]
    try:
        code, content = await _unpacked(urls["code"]), await _unpacked(urls["content"])
    except (JsException, zlib.error) as error:  # an error page is no gzip either
        raise OSError(str(error)) from error
    if not _content:  # unless it was asked for twice
        with open(PATH, "wb") as file:  # noqa: PTH123 (the game's library has no pathlib)
            file.write(code)
        join()
        _content.update(json.loads(content))
        texts.add(_content["texts"][texts("language.code")])
        (sheet := js.CSSStyleSheet.new()).replaceSync(_content["style"])
        js.document.adoptedStyleSheets = js.Array.of(*js.document.adoptedStyleSheets, sheet)
    return _content


async def _unpacked(url: str) -> bytes:
    response = await js.fetch(url)
    return zlib.decompress((await response.arrayBuffer()).to_bytes(), GZIP)
