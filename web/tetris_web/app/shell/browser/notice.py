"""Draws the notice. Where there is a board, the style sheet lays it over that board's field."""

from __future__ import annotations

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, set_style


class NoticeView:
    def __init__(self) -> None:
        self._callbacks = Callbacks()

    def draw(self, text: str) -> None:
        self._callbacks.close()
        by_id("notice").textContent = text
        by_id("app").classList.toggle("with-notice", bool(text))
        if text and (well := by_id("stage").querySelector(".well")):
            for watched in (by_id("app"), well):  # each is also reported once at the start
                self._callbacks.on_resize(watched, lambda: _place_over(well))


def _place_over(well: Element) -> None:
    page, box = (each.getBoundingClientRect() for each in (by_id("app"), well))
    set_style(
        by_id("notice"),
        middle=f"{box.left - page.left + box.width / 2}px",
        level=f"{box.top - page.top + box.height * 0.4}px",
        room=f"{box.width}px",
    )
