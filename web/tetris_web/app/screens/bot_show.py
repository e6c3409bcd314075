"""The bar under a bot that is being watched."""

from __future__ import annotations

from ...binding.callbacks import Callbacks
from ...binding.dom import by_id, make
from ..scenes.bot_show import BotShow
from ..texts import Texts
from .elements import button, icon


def add_show_bar(callbacks: Callbacks, scene: BotShow, texts: Texts) -> None:
    def draw() -> None:
        name = "pause" if scene.running else "play"
        toggle.replaceChildren(icon(name))
        toggle.setAttribute("aria-label", texts(f"viewer.{name}"))
        status.textContent = scene.status
        status.classList.toggle("problem", bool(scene.problem))

    status, toggle = (
        make("p", class_="over-board", role="status"),
        button(callbacks, "", scene.confirm),
    )
    again = button(callbacks, texts("paused.restart"), scene.restart)
    menu = button(callbacks, texts("result.menu"), scene.go.title, data_back="")
    by_id("viewer").replaceChildren(status, make("div", toggle, again, menu))
    scene.listeners.append(draw)
    draw()
