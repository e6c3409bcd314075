"""Which screen is up, and what has the focus. The style sheet shows <body data-screen>."""

from __future__ import annotations

import js

from ...binding.callbacks import Callbacks
from ...binding.dom import DomEvent, Element, by_id, closest, embedded
from ..scenes.scene import IN_PLAY, Screen

HUES_A_LEVEL = 37  # degrees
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
    Screen.EDITING: "stage",
}


def show_screen(screen: Screen) -> None:
    js.document.body.dataset.screen = str(screen)
    by_id("game").inert = screen in (Screen.PAUSED, Screen.OVER)
    if screen in (*IN_PLAY, Screen.WATCHING, Screen.PAGES, Screen.EDITING):
        # A held key, a link or the host page can start a game from behind a dialog.
        close_dialogs()
    focus(screen)


def close_dialogs() -> None:
    for dialog in js.document.querySelectorAll("dialog[open]:not(#crash)"):
        dialog.close()


def show_backdrop(level: int) -> None:
    """Its colour goes round the wheel as levels pass."""
    by_id("game").style.setProperty("--turn", str((level - 1) * HUES_A_LEVEL))


def hand_keys_back(callbacks: Callbacks, bar: Element = None) -> None:
    """After a click on the bar under a board, Space and the arrows are the board's again."""
    by_pointer = False

    def note(event: DomEvent) -> None:
        nonlocal by_pointer
        by_pointer = event.type == "pointerdown"

    def used(event: DomEvent) -> None:
        is_open = event.type == "click" and closest(event, "select")
        if by_pointer and not is_open and bar.contains(js.document.activeElement):
            by_id("stage").focus(preventScroll=True)

    bar = bar or by_id("viewer")
    for kind, handler in (
        ("pointerdown", note),
        ("keydown", note),
        ("click", used),
        ("change", used),
    ):
        callbacks.on(bar, kind, handler)


def dialog_is_open() -> bool:
    return bool(OPEN_DIALOGS) and any(dialog.open for dialog in OPEN_DIALOGS)


def focus(screen: Screen) -> None:
    if not embedded() or js.document.hasFocus():  # in a post, the focus is the reader's to give
        has_next = screen is Screen.OVER and not by_id("next").hidden
        by_id("next" if has_next else MAIN_ELEMENT[screen]).focus(preventScroll=True)


def announce(text: str) -> None:
    """For screen readers."""
    by_id("announcer").textContent = text
