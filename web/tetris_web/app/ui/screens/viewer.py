"""Draws the replay viewer: its boards, and its bar of controls."""

from __future__ import annotations

from collections.abc import Callable

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, make
from ...shell.browser.page import Page
from ...shell.browser.states import announce, hand_keys_back, show_backdrop, show_state
from ...shell.page_state import PageState
from ...shell.texts import Texts
from ..viewer import SPEEDS, Viewer
from .animation import Animation, follow_driver
from .elements import button, icon, select
from .seats import watched_boards

SEEK_STEP_MS = 100


class ViewerScreen:
    def __init__(self, page: Page, scene: Viewer) -> None:
        by_id("mode-name").textContent = scene.name
        hand_keys_back(page.screen)
        show_backdrop(1)
        self._add_bar(page.screen, scene, scene.texts)
        show_state(PageState.WATCHING)
        announce(scene.name)
        names = [scene.texts("viewer.player"), scene.texts("viewer.rival")]
        Animation(
            page.screen,
            scene.driver,
            watched_boards(page, scene.games, names),
            page.audio,
            audible=lambda side: scene.audible and not side,
            every_frame=True,
        )

    def _add_bar(self, callbacks: Callbacks, scene: Viewer, texts: Texts) -> None:
        def control(name: str, action: Callable[[], object], symbol: str = "") -> Element:
            label = texts(f"viewer.{name}")
            if symbol:
                return button(callbacks, icon(symbol), action, aria_label=label)
            return button(callbacks, label, action, data_name=name)

        self._scene, self._texts, self._running = scene, texts, True
        last_ms = -(-scene.replay.duration_ms // SEEK_STEP_MS) * SEEK_STEP_MS
        self._slider = slider = make(
            "input", type="range", max=last_ms, step=SEEK_STEP_MS, aria_label=texts("viewer.seek")
        )
        speed = select(
            "speed", {str(s): f"{texts.number(s, len(str(s)[2:]))}×" for s in SPEEDS}, "1"
        )
        speed.setAttribute("aria-label", texts("viewer.speed"))
        callbacks.on(slider, "input", lambda _: scene.seek(int(slider.value)))
        callbacks.on(speed, "change", lambda _: scene.set_speed(float(speed.value)))
        back = control("back", lambda: scene.step(-1), "left")
        forward = control("forward", lambda: scene.step(1), "right")
        self._toggle = control("pause", scene.confirm, "pause")
        self._play_on, close = control("play_on", scene.play_on), control("close", scene.back)
        close.dataset.back = ""
        by_id("viewer").replaceChildren(
            slider,
            make("div", back, self._toggle, forward, speed),
            make(
                "div",
                control("review", scene.review),
                self._play_on,
                control("share", scene.share),
                close,
            ),
        )
        follow_driver(callbacks, scene.driver, lambda _: self._draw())

    def _draw(self) -> None:
        game = self._scene.games[0]
        self._slider.value = game.time_ms
        self._slider.setAttribute("aria-valuetext", self._texts.clock(game.time_ms))
        self._play_on.disabled = game.over
        if self._running != self._scene.running:
            self._running = self._scene.running
            name = "pause" if self._running else "play"
            self._toggle.replaceChildren(icon(name))
            self._toggle.setAttribute("aria-label", self._texts(f"viewer.{name}"))
