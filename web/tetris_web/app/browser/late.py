"""The second archive of code, which has the bots, the coach and `learn/`, and comes when wanted."""

from __future__ import annotations

import json
import zlib
from importlib import import_module
from typing import Any

import js
from pyodide.ffi import JsException

from ...binding.dom import by_id

PATH = "/lib/late.zip"  # in a worker, scripts/worker.js puts it there
GZIP = 31


def join() -> None:
    """Its modules belong to packages that the first archive began."""
    for name in ("tetris", "tetris_web"):
        if (folder := f"{PATH}/{name}") not in (folders := import_module(name).__path__):
            folders.append(folder)


async def download() -> dict[str, Any]:
    """Returns the texts, style and drills that come with it. Raises OSError."""
    urls = json.loads(by_id("site-data").textContent)["late"]
    try:
        code, content = await _unpacked(urls["code"]), await _unpacked(urls["content"])
    except (JsException, zlib.error) as error:  # an error page is no gzip either
        raise OSError(str(error)) from error
    with open(PATH, "wb") as file:  # noqa: PTH123 (the game's library has no pathlib)
        file.write(code)
    join()
    found: dict[str, Any] = json.loads(content)
    return found


async def _unpacked(url: str) -> bytes:
    response = await js.fetch(url)
    return zlib.decompress((await response.arrayBuffer()).to_bytes(), GZIP)
