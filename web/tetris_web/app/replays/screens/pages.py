"""Draws a fumen's pages: the board, its comment, and the bar that turns them."""

from __future__ import annotations

from tetris import Piece

from ....binding.dom import by_id
from ....binding.picture import Style
from ...shell.browser.page import BrowserPage
from ...shell.browser.states import hand_keys_back, show_state
from ...shell.page_state import PageState
from ...ui.screens.parts import Parts
from ...ui.screens.well import Well
from ..pages import FumenPages


class PagesScreen:
    def __init__(self, page: BrowserPage, scene: FumenPages) -> None:
        callbacks = page.screen
        by_id("mode-name").textContent = ""
        show_state(PageState.PAGES)
        hand_keys_back(callbacks)
        self._scene, count = scene, len(scene.slides)
        self._bar = bar = Parts("pages-bar")
        bar.on_click(callbacks, back=lambda: scene.step(-1), forward=lambda: scene.step(1))
        bar.on_click(callbacks, play=scene.try_from_here, menu=scene.app.home)
        callbacks.on(bar["page"], "input", lambda event: scene.turn_to(int(event.target.value)))
        bar["page"].max, bar["page"].hidden, bar["turning"].hidden = count, count < 3, count == 1
        # With room for the longest from the start, the board does not jump from page to page.
        longest = max(len(slide.comment) for slide in scene.slides)
        bar["caption"].classList.add("none" if not longest else "short" if longest < 40 else "long")
        by_id("viewer").replaceChildren(bar.content)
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
        bar = self._bar
        bar.write(comment=scene.comment, said=f"{scene.place}. ", place=f"{scene.number} / {count}")
        bar["page"].value = scene.number
        # Not `disabled`, which would drop the focus at either end.
        bar["back"].setAttribute("aria-disabled", str(scene.number == 1).lower())
        bar["forward"].setAttribute("aria-disabled", str(scene.number == count).lower())
