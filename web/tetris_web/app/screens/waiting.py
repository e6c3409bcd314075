"""A progress bar, during long work such as playing back a long game. Short work never shows it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Game, Replay
from tetris.replay.playback import Playback
from tetris.replay.review import STEP_MS

from ..app import App
from ..browser.dom import by_id
from ..browser.timing import Job
from ..scene import Scene
from ..shell import Screen


class Waiting(Scene):
    """`steps` yields how far it has got, up to `total`."""

    def __init__(
        self,
        app: App,
        steps: Iterator[int],
        total: int,
        done: Callable[[], None],
        label: str = "waiting.label",
    ) -> None:
        super().__init__(app)
        self._steps, self._total, self._done, self._label = steps, total, done, label

    def open(self) -> None:
        by_id("restored").labels.item(0).textContent = self.app.texts(self._label)
        self.callbacks.on_click("cancel", self.app.show_title)
        Job(self.callbacks).start(self._steps, self._done, self._show_progress)

    def _show_progress(self, reached: int) -> None:
        self.app.shell.show(Screen.RESTORING)
        by_id("restored").value = reached / max(1, self._total)


def restoring(app: App, saved: Sequence[Replay], done: Callable[[list[Game]], None]) -> Waiting:
    playbacks = [Playback(replay) for replay in saved]

    def steps() -> Iterator[int]:
        while unfinished := [playback for playback in playbacks if not playback.finished]:
            for playback in unfinished:
                playback.play_to(playback.time_ms + STEP_MS)
            yield unfinished[0].time_ms

    return Waiting(app, steps(), saved[0].duration_ms, lambda: done([p.game for p in playbacks]))
