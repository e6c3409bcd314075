"""Moves text files to and from the player's device."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, make
from ....binding.timing import spawn

_downloads: list[str] = []


def download(name: str, text: str) -> None:
    download_parts(name, js.Array.of(text))


def download_parts(name: str, parts: Any) -> None:
    """Download a file whose `parts` are a JavaScript array of texts."""
    while _downloads:  # not sooner, as the browser may still have been reading the last one
        js.URL.revokeObjectURL(_downloads.pop())
    _downloads.append(js.URL.createObjectURL(js.Blob.new(parts)))
    make("a", href=_downloads[0], download=name).click()


def open_file_on_click(
    callbacks: Callbacks,
    button: Element,
    most_bytes: int,
    opened: Callable[[str], None],
    refused: Callable[[str], None],
) -> None:
    """Make a button open a file. `refused` is told "too_large", unread, or "unreadable"."""
    button.after(chooser := make("input", type="file", hidden=""))

    async def read() -> None:
        file = chooser.files.item(0)
        chooser.value = ""  # so that the same file can be chosen again
        if not hasattr(file, "size"):  # an empty file is falsy, as no file is
            return
        if file.size > most_bytes:
            refused("too_large")
            return
        try:
            text = await file.text()
        except JsException:
            refused("unreadable")
        else:
            opened(text)

    callbacks.on(button, "click", lambda _: chooser.click())
    callbacks.on(chooser, "change", lambda _: spawn(read()))
