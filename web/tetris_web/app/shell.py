"""Which screen is up, and what is said over it. The style sheet shows <body data-screen>."""

from __future__ import annotations

from enum import StrEnum

import js

from .browser.callbacks import Callbacks
from .browser.dom import by_id
from .browser.host import embedded
from .browser.timing import Timer

NOTICE_MS = 8000


class Screen(StrEnum):
    READY = "ready"
    RESTORING = "restoring"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"
    WATCHING = "watching"


IN_PLAY = (Screen.COUNTDOWN, Screen.PLAYING)
# What takes the focus on each screen.
MAIN_ELEMENT = {
    Screen.READY: "play",
    Screen.RESTORING: "cancel",
    Screen.COUNTDOWN: "stage",
    Screen.PLAYING: "stage",
    Screen.PAUSED: "resume",
    Screen.OVER: "again",
    Screen.WATCHING: "stage",
}


class Shell:
    def __init__(self, callbacks: Callbacks) -> None:
        self.screen = Screen.RESTORING
        self._notice_timer = Timer(callbacks, lambda: by_id("notice").replaceChildren())

    def show(self, screen: Screen) -> None:
        self.screen = screen
        js.document.body.dataset.screen = str(screen)
        by_id("game").inert = screen in (Screen.PAUSED, Screen.OVER)
        if screen in (*IN_PLAY, Screen.WATCHING):
            # A held key, a link or the host page can start a game from behind a dialog.
            for dialog in js.document.querySelectorAll("dialog[open]:not(#crash)"):
                dialog.close()
        self.focus()

    def focus(self) -> None:
        if embedded() and not js.document.hasFocus():
            return  # the focus is the reader's to give
        by_id(MAIN_ELEMENT[self.screen]).focus(preventScroll=True)

    def announce(self, text: str) -> None:
        """For screen readers."""
        by_id("announcer").textContent = text

    def notify(self, text: str) -> None:
        """For everyone, for a few seconds."""
        notice = by_id("notice")
        if text not in notice.textContent:
            notice.textContent = f"{notice.textContent} {text}".strip()
        self._notice_timer.start(NOTICE_MS)
