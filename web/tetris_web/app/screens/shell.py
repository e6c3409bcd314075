"""Which screen is up. The style sheet does the showing, from <body data-screen>."""

from __future__ import annotations

from enum import StrEnum

import js

from ..browser.dom import by_id
from ..browser.host import embedded


class Screen(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"


# What takes the focus on each screen.
MAIN_ELEMENT = {
    Screen.READY: "play",
    Screen.PLAYING: "stage",
    Screen.PAUSED: "resume",
    Screen.OVER: "again",
}


class Shell:
    def __init__(self) -> None:
        self.screen = Screen.READY

    def show(self, screen: Screen) -> None:
        self.screen = screen
        js.document.body.dataset.screen = str(screen)
        by_id("game").inert = screen is not Screen.PLAYING
        self.focus()

    def focus(self) -> None:
        if embedded() and not js.document.hasFocus():
            return  # the focus is the reader's to give
        by_id(MAIN_ELEMENT[self.screen]).focus(preventScroll=True)
