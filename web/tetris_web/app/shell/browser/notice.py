"""Draws the notice. Where there is a board, the style sheet lays it over that board's field."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, make, set_style


class NoticeView:
    def __init__(self) -> None:
        self._callbacks = Callbacks()

    def draw(self, text: str) -> None:
        self._callbacks.close()
        by_id("notice").textContent = text
        by_id("app").classList.toggle("with-notice", bool(text))
        if not text:
            return
        if well := by_id("stage").querySelector(".well"):
            for watched in (by_id("app"), well):  # each is also reported once at the start
                self._callbacks.on_resize(watched, lambda: _place_over(well))
        # A dialog hides the page's notice, even from a screen reader, so it gets a copy.
        if dialogs := list(js.document.querySelectorAll("dialog[open]")):
            dialogs[-1].append(copy := make("p", text, class_="notice", role="alert"))
            self._callbacks.at_close(lambda: copy.remove())


def _place_over(well: Element) -> None:
    ground = well if well.offsetWidth else by_id("stage")  # a review's card hides the board
    page, box = (each.getBoundingClientRect() for each in (by_id("app"), ground))
    set_style(
        by_id("notice"),
        middle=f"{box.left - page.left + box.width / 2}px",
        level=f"{box.top - page.top + box.height * 0.4}px",
        room=f"{box.width}px",
    )
