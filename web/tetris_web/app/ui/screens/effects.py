"""Plays effects. Each is one element with a CSS animation, made once and played again and again.

They animate only transforms and opacity, so they need no layout, and no frames from Python.
"""

from __future__ import annotations

from typing import Any

from ....binding.dom import Element, make
from ..effects import Effect
from .parts import Parts

# These move an element that is already there.
MOVED = {"bump": "well", "shake": "shaker"}
BEHIND_THE_TILES = ("halo", "trail", "call-out", "level-up", "rings")


class EffectPlayer:
    def __init__(self, board: Parts) -> None:
        self._board = board
        self._sprites: dict[tuple[str, int], Sprite] = {}

    def play(self, effect: Effect) -> None:
        if (key := (effect.name, effect.slot)) not in self._sprites:
            self._sprites[key] = Sprite(self._element_for(effect.name))
        self._sprites[key].play(effect)

    def _element_for(self, name: str) -> Element:
        if name in MOVED:
            return self._board[MOVED[name]]
        self._board["under" if name in BEHIND_THE_TILES else "effects"].append(made := make("i"))
        return made


class Sprite:
    def __init__(self, element: Element) -> None:
        self._element, self._style, self._classes = element, element.style, element.className
        self._shown = Effect("")
        self._animation: Any = None

    def play(self, effect: Effect) -> None:
        before, self._shown = self._shown, effect
        name, kind, x, y, wide, high, text, colour, _ = effect
        if effect[2:] != before[2:]:
            colour = colour and f"--colour:{colour}"
            self._style.cssText = f"--x:{x};--y:{y};--wide:{wide};--high:{high};{colour}"
            if text != before.text:
                self._element.textContent = text
        if is_other := effect[:2] != before[:2]:
            self._element.className = f"{self._classes} {name} {kind}"
        # Asking makes the browser work out its styles. Only a shake's animation goes by its kind.
        if not self._animation or (is_other and name == "shake"):
            self._animation = self._element.getAnimations().at(0)
        if self._animation:  # there is none while the board is hidden
            self._animation.currentTime = 0
            self._animation.play()
