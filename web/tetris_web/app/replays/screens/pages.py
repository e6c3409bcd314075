"""A fumen's pages: the board, its comment, and the bar that turns them."""

from __future__ import annotations

from tetris import Piece

from ....binding.dom import by_id, make
from ....binding.picture import Style
from ...shell.browser.page import Page
from ...shell.browser.states import hand_keys_back, show_state
from ...shell.page_state import PageState
from ...ui.screens.elements import button, icon
from ...ui.screens.well import Well
from ..pages import FumenPages


class PagesScreen:
    def __init__(self, page: Page, scene: FumenPages) -> None:
        callbacks, texts = page.screen, scene.texts
        by_id("mode-name").textContent = ""
        show_state(PageState.PAGES)
        hand_keys_back(callbacks)
        self._scene, count = scene, len(scene.slides)
        self._back, self._next = (
            button(callbacks, icon(side), action, aria_label=texts(f"pages.{side}"))
            for side, action in (("left", lambda: scene.step(-1)), ("right", lambda: scene.step(1)))
        )
        self._place = make("span", class_="place", aria_hidden="true")
        self._said = make("span", class_="unseen")
        self._comment = make("bdi")
        self._slider = make("input", type="range", min=1, max=count, aria_label=texts("pages.page"))
        callbacks.on(self._slider, "input", lambda _: scene.turn_to(int(self._slider.value)))
        turning = make("div", self._back, self._place, self._next)
        turning.hidden, self._slider.hidden = count == 1, count < 3
        # With room for the longest from the start, the board does not jump from page to page.
        longest = max(len(slide.comment) for slide in scene.slides)
        room = "none" if not longest else "short" if longest < 40 else "long"
        by_id("viewer").replaceChildren(
            make(
                "p", self._said, self._comment, class_=f"comment {room}", role="status", tabindex=0
            ),
            self._slider,
            turning,
            make(
                "div",
                button(callbacks, texts("pages.try"), scene.try_from_here),
                button(callbacks, texts("result.menu"), scene.app.home, data_back=""),
            ),
        )
        self._well = Well(callbacks, by_id("stage"), scene.rules)
        self._well.follow(page.theme, self._draw)
        scene.listeners.append(self._draw)

    def _draw(self) -> None:
        scene, slide, count = self._scene, self._scene.slide, len(self._scene.slides)
        held, coming = (
            [Piece(scene.rules.shape(name), 0, 0, 0) for name in names[: scene.rules.previews]]
            for names in (slide.hold, slide.queue)
        )
        painter = self._well.painter
        marked = painter.piece(slide.piece, Style.MARKED) if slide.piece else None
        self._well.field.show(painter.stack(slide.board), marked)
        self._well.show_trays(held, coming, can_hold=True)
        self._comment.textContent, self._said.textContent = scene.comment, f"{scene.place}. "
        self._place.textContent, self._slider.value = f"{scene.number} / {count}", scene.number
        # Not `disabled`, which would drop the focus at either end.
        self._back.setAttribute("aria-disabled", str(scene.number == 1).lower())
        self._next.setAttribute("aria-disabled", str(scene.number == count).lower())
