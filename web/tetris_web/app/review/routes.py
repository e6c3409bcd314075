"""The way into a review."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Replay
from tetris.session import Recording

from ..shell.app import App
from ..ui.waiting import Waiting, wait_for
from .scene import Reviewing


def open(app: App, replay: Replay, leave: Callable[[], None]) -> None:
    async def prepare(waiting: Waiting) -> None:
        recording = Recording(replay)
        await waiting.through(recording.timeline.prepare(), replay.duration_ms)
        app.navigator.open(Reviewing(app, recording, leave))

    wait_for(app, prepare, cancel=leave)
