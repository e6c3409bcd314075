"""Draws a bot that is being watched, and the bar under it."""

from __future__ import annotations

from ....binding.dom import by_id, make
from ...shell.browser.page import Page
from ...shell.browser.states import hand_keys_back, show_state
from ...shell.page_state import PageState
from ...ui.screens.animation import Animation
from ...ui.screens.elements import button, icon
from ...ui.screens.seats import watched_boards
from ..bot_show import BotShow


class BotShowScreen:
    def __init__(self, page: Page, scene: BotShow) -> None:
        self._scene, callbacks, texts = scene, page.screen, scene.texts
        by_id("mode-name").textContent = scene.name
        hand_keys_back(callbacks)
        self._status = make("p", class_="over-board", role="status")
        self._toggle = button(callbacks, "", scene.confirm)
        again = button(callbacks, texts("paused.restart"), scene.restart)
        menu = button(callbacks, texts("result.menu"), scene.app.home, data_back="")
        by_id("viewer").replaceChildren(self._status, make("div", self._toggle, again, menu))
        scene.listeners.append(self._draw)
        self._draw()
        show_state(PageState.WATCHING)
        boards = watched_boards(page, scene.games, scene.names, ["score", "lines", "pieces"])
        Animation(callbacks, scene.driver, boards, page.audio)

    def _draw(self) -> None:
        scene, name = self._scene, "pause" if self._scene.running else "play"
        self._toggle.replaceChildren(icon(name))
        self._toggle.setAttribute("aria-label", scene.texts(f"viewer.{name}"))
        self._status.textContent = scene.status
        self._status.classList.toggle("problem", bool(scene.problem))
