"""What an exercise adds to a game's screen: its prompt above the board, and its outline in it."""

from __future__ import annotations

from tetris import Piece

from ...app.screens.board import BoardView
from ...app.screens.elements import button
from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id, make, set_style
from ..exercise import Exercise
from ..tasks.task import Prompt
from .keys import KeyChips


class TaskBar:
    def __init__(
        self, callbacks: Callbacks, scene: Exercise, bar: Element, view: BoardView, chips: KeyChips
    ) -> None:
        self._scene, self._view, self._chips = scene, view, chips
        self._shown: tuple[Prompt, object] | None = None
        self._words, self._detail = make("p"), make("div", class_="detail")
        self._outline = make("div", class_="outline")
        buttons = (button(callbacks, label, action) for label, action in scene.task.buttons.items())
        prompt = make("div", self._words, self._detail, role="status")
        bar.append(prompt, make("div", *buttons, class_="choices"))
        view.field.previousElementSibling.append(self._outline)
        callbacks.at_close(lambda: self._outline.remove())
        by_id("game").classList.toggle("needs-buttons", scene.task.needs_buttons)
        callbacks.at_close(lambda: by_id("game").classList.remove("needs-buttons"))
        scene.listeners.append(self._draw)
        self._draw()

    def _draw(self) -> None:
        task, rules = self._scene.task, self._scene.task.rules
        if (now := (task.prompt, self._chips.device)) == self._shown:
            return
        self._shown, (words, detail, mood, keys, outline, strength) = now, task.prompt
        self._words.textContent, self._words.className = words, mood
        rows = (self._chips.row(*each, gestures=not task.needs_buttons) for each in keys.items())
        self._detail.replaceChildren(detail, *rows)
        self._outline.style.opacity = str(strength)
        self._outline.replaceChildren()
        for name, cells in outline.items():
            colour = self._view.colour_of(Piece(rules.shape(name), 0, 0, 0))
            for x, y in cells:
                self._outline.append(cell := make("b", name if len(outline) > 1 else ""))
                set_style(cell, x=x, y=y, colour=colour)
