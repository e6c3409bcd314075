"""A gamepad's buttons have no events, so they are polled, but only while one is plugged in."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import js
from pyodide.ffi import JsException

from .callbacks import Callbacks
from .controls import Action, Controls
from .pad_state import ACTIONS, PadState
from .timing import Timer, now

PLAY_POLL_MS, MENU_POLL_MS = 4, 16


class Gamepads:
    """While `in_menu` says so, a button's name, such as "a" or "up", goes to `on_menu` instead."""

    def __init__(self, callbacks: Callbacks, controls: Controls) -> None:
        self._controls = controls
        self.in_menu: Callable[[], bool] = lambda: False
        self.on_menu: Callable[[str], object] = lambda name: None
        self.on_plugged: Callable[[bool], object] = lambda plugged_in: None
        self._actions = dict(ACTIONS)
        self._pads: dict[int, PadState] = {}
        self._timer = Timer(callbacks, self._poll)
        for kind in ("gamepadconnected", "gamepaddisconnected"):
            callbacks.on(js.window, kind, lambda _: self._poll())
        self._timer.start(0)  # one may have been plugged in while Python loaded

    def bind(self, buttons: Mapping[Action, Sequence[str]]) -> None:
        self._actions.clear()
        self._actions.update({name: action for action, names in buttons.items() for name in names})

    def _poll(self) -> None:
        devices = {device.index: device for device in _devices()}
        for index in self._pads.keys() - devices.keys():
            self._act(index, sorted(self._pads[index].down), [])
            del self._pads[index]
            self.on_plugged(False)
        for index, device in devices.items():
            if index not in self._pads:
                self._pads[index] = PadState(self._actions)
                self.on_plugged(True)
            x, y = [*device.axes, 0, 0][:2]
            buttons = [button.pressed for button in device.buttons]
            self._act(index, *self._pads[index].read(buttons, x, y))
        if devices:
            self._timer.start(MENU_POLL_MS if self.in_menu() else PLAY_POLL_MS)

    def _act(self, index: int, released: list[str], pressed: list[str]) -> None:
        place = list(self._pads).index(index)  # a lone pad's index may be any number
        for name in released:
            if name in self._actions:
                self._controls.release(f"pad {place} {name}", self._actions[name], now())
        for name in pressed:
            if self._controls.ignores_presses or not js.document.hasFocus():
                continue
            if self.in_menu():
                self.on_menu(name)
            elif name in self._actions:
                self._controls.press(f"pad {place} {name}", self._actions[name], now())


def _devices() -> list[Any]:
    """Only those with the standard mapping: on any other, a number may mean any button or pedal."""
    try:
        return [pad for pad in js.navigator.getGamepads() if pad and pad.mapping == "standard"]
    except (JsException, AttributeError):  # a frame may be refused them
        return []
