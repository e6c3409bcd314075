"""Which screen is up, and what is said over it. The style sheet shows <body data-screen>."""

from __future__ import annotations

import js

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id, embedded
from ...binding.timing import Timer
from ..scenes.scene import IN_PLAY, Screen

NOTICE_MS = 8000
OPEN_DIALOGS: list[Element] = []  # which is quicker to ask at each key than the page is
# What takes the focus on each screen.
MAIN_ELEMENT = {
    Screen.READY: "play",
    Screen.RESTORING: "cancel",
    Screen.COUNTDOWN: "stage",
    Screen.PLAYING: "stage",
    Screen.PAUSED: "resume",
    Screen.OVER: "again",
    Screen.WATCHING: "stage",
    Screen.PAGES: "stage",
}


class Notices:
    """Words for everyone, for a few seconds."""

    def __init__(self, callbacks: Callbacks) -> None:
        self._timer = Timer(callbacks, lambda: by_id("notice").replaceChildren())

    def show(self, text: str) -> None:
        notice = by_id("notice")
        if text not in notice.textContent:
            notice.textContent = f"{notice.textContent} {text}".strip()
        self._timer.start(NOTICE_MS)


def show_screen(screen: Screen) -> None:
    js.document.body.dataset.screen = str(screen)
    by_id("game").inert = screen in (Screen.PAUSED, Screen.OVER)
    if screen in (*IN_PLAY, Screen.WATCHING, Screen.PAGES):
        # A held key, a link or the host page can start a game from behind a dialog.
        for dialog in js.document.querySelectorAll("dialog[open]:not(#crash)"):
            dialog.close()
    focus(screen)


def dialog_is_open() -> bool:
    return any(dialog.open for dialog in OPEN_DIALOGS)


def focus(screen: Screen) -> None:
    if not embedded() or js.document.hasFocus():  # in a post, the focus is the reader's to give
        by_id(MAIN_ELEMENT[screen]).focus(preventScroll=True)


def announce(text: str) -> None:
    """For screen readers."""
    by_id("announcer").textContent = text
