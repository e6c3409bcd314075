"""A gamepad's buttons have no events, so they are polled, but only while one is plugged in."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from ..actions import Controls
from ..gamepad import ACTIONS, Gamepad
from . import menus
from .callbacks import Callbacks
from .timing import Timer, now

PLAY_POLL_MS, MENU_POLL_MS = 4, 16


class Gamepads:
    def __init__(
        self,
        callbacks: Callbacks,
        controls: Controls,
        in_play: Callable[[], bool],
        plugged: Callable[[bool], None],
    ) -> None:
        self._controls = controls
        self._in_play = in_play
        self._plugged = plugged
        self._pads: dict[int, Gamepad] = {}
        self._timer = Timer(callbacks, self._poll)
        for kind in ("gamepadconnected", "gamepaddisconnected"):
            callbacks.on(js.window, kind, lambda _: self._poll())
        self._timer.start(0)  # one may have been plugged in while Python loaded

    def _poll(self) -> None:
        devices = {device.index: device for device in _devices()}
        for index in self._pads.keys() - devices.keys():
            self._act(index, sorted(self._pads[index].down), [])
            del self._pads[index]
            self._plugged(False)
        for index, device in devices.items():
            if index not in self._pads:
                self._pads[index] = Gamepad()
                self._plugged(True)
            x, y = [*device.axes, 0, 0][:2]
            buttons = [button.pressed for button in device.buttons]
            self._act(index, *self._pads[index].read(buttons, x, y))
        if devices:
            self._timer.start(PLAY_POLL_MS if self._in_play() else MENU_POLL_MS)

    def _act(self, index: int, released: list[str], pressed: list[str]) -> None:
        place = list(self._pads).index(index)  # a lone pad's index may be any number
        for name in released:
            self._controls.release(f"pad {place} {name}", now())
        for name in pressed:
            if self._controls.deaf or not js.document.hasFocus():
                continue
            if not self._in_play():
                menus.press(name, self._controls.confirm)
            elif name in ACTIONS:
                self._controls.press(f"pad {place} {name}", ACTIONS[name], now())


def _devices() -> list[Any]:
    try:
        return [device for device in js.navigator.getGamepads() if device]
    except (JsException, AttributeError):  # a frame may be refused them
        return []
