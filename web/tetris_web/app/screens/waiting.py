"""A progress bar, while a long replay is played through. A short one never shows it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tetris import Game, Replay
from tetris.playback import Playback
from tetris.review import STEP_MS

from ..app import App
from ..browser.callbacks import Job
from ..browser.dom import by_id
from ..scene import Scene
from ..shell import Screen


class Waiting(Scene):
    """`steps` yields the time that it has reached, up to `total_ms`."""

    def __init__(
        self, app: App, steps: Iterator[int], total_ms: int, done: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._steps, self._total_ms, self._done = steps, total_ms, done

    def open(self) -> None:
        self.callbacks.on_click("cancel", self.app.show_title)
        Job(self.callbacks).start(self._steps, self._done, self._show_progress)

    def _show_progress(self, time_ms: int) -> None:
        self.app.shell.show(Screen.RESTORING)
        by_id("restored").value = time_ms / max(1, self._total_ms)


def restoring(app: App, saved: Replay, done: Callable[[Game], None]) -> Waiting:
    playback = Playback(saved)

    def steps() -> Iterator[int]:
        while not playback.finished:
            playback.play_to(playback.time_ms + STEP_MS)
            yield playback.time_ms

    return Waiting(app, steps(), saved.duration_ms, lambda: done(playback.game))
