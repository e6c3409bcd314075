"""Start someone's own page, show its errors, and pause its games while they are out of sight."""

from __future__ import annotations

import json
import re
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from weakref import WeakValueDictionary

import js

from tetris import LockError
from tetris.session import Phase

from .callbacks import Callbacks
from .dom import embedded, make
from .driver import Driver
from .presence import watch_scrolling
from .timing import now

ARCHIVE = "/lib/fourfold.zip/"
NOT_THE_AUTHORS = {"tetris", "tetris_web", "pyodide", "_pyodide", *sys.stdlib_module_names}


def start(sounds: str, show_mistake: Callable[[str, str], None]) -> None:
    """Call main.py's `start`. `sounds` is JSON, and `show_mistake` is scripts/own-page.js's."""
    Callbacks.on_error = lambda error: show_mistake(*_described(error))
    callbacks = Callbacks()
    Driver.on_made = Absence(callbacks).add
    if embedded():  # a touch button keeps its tap from the browser, which would give the focus
        callbacks.on(js.window, "pointerdown", lambda _: js.window.focus(), capture=True)
    try:
        import_module("main").start(json.loads(sounds))
    except Exception as error:
        Callbacks.on_error(error)
    js.performance.mark("fourfold:playable")


def _described(error: Exception) -> tuple[str, str]:
    """Return a summary that names the last place in the author's own code, and the traceback."""
    frames = [
        f for e in (error, error.__cause__) if e for f in traceback.extract_tb(e.__traceback__)
    ]
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, LockError) and error.defined_at:
        places.insert(0, error.defined_at)
    heading = [f"{file}, line {line}" for file, line in places if _is_the_authors(file)][-1:]
    summary = "\n".join([*heading, f"{type(error).__name__}: {error}".removesuffix(": ")])
    first = error.__traceback__  # which starts in our own code
    while first and not _is_the_authors(first.tb_frame.f_code.co_filename):
        first = first.tb_next
    lines = traceback.format_exception(type(error), error, first or error.__traceback__)
    return summary.replace(ARCHIVE, ""), "".join(lines).replace(ARCHIVE, "")


def _is_the_authors(file: str) -> bool:
    package = re.match(r"\w+", file.removeprefix(ARCHIVE))
    return package is not None and package[0] not in NOT_THE_AUTHORS


class Absence:
    """Pauses the running games while the tab is hidden or the frame is out of view."""

    def __init__(self, callbacks: Callbacks) -> None:
        self._drivers = WeakValueDictionary[int, Driver]()  # by id, as a subclass may have no hash
        self._paused: list[Driver] = []
        self._in_view = True
        callbacks.on(js.document, "visibilitychange", lambda _: self._follow(self._in_view))
        # The author's document may be any size, so this stands for the frame.
        frame = make("fourfold-frame")
        frame.style.cssText = "position: fixed; inset: 0; visibility: hidden"
        js.document.body.append(frame)
        watch_scrolling(callbacks, frame, self._follow)

    def add(self, driver: Driver) -> None:
        self._drivers[id(driver)] = driver

    def _follow(self, in_view: bool) -> None:
        self._in_view = in_view
        if in_view and not js.document.hidden:
            while self._paused:
                self._paused.pop().start(now())
            return
        # A page that pauses by itself on a blur also lets the player resume, so it goes first.
        js.window.dispatchEvent(js.Event.new("blur"))
        for driver in list(self._drivers.values()):
            if driver.round.phase in (Phase.COUNTDOWN, Phase.PLAYING):
                driver.pause(now())
                self._paused.append(driver)
