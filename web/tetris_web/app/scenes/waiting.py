"""Long work, such as playing back a long game. Short work is done before anything is drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris.replay.playback import Playback

from ..scheduler import Scheduler, work_in_slices
from .scene import Navigation, Scene, Screen

SLICE_MS = 50
STEP_MS = 250  # of the game's time, at most, in one step, so that progress is steady
UNSEEN_MS = 300  # at most, of waiting for the browser


class Waiting(Scene):
    def __init__(
        self, go: Navigation, scheduler: Scheduler, label: str, cancel: Callable[[], None]
    ) -> None:
        super().__init__(go, Screen.RESTORING)
        self._scheduler = scheduler
        self.label, self.cancel = label, cancel
        self.share = 0.0

    def open(self) -> None:
        self._scheduler.timer(self.changed).start(UNSEEN_MS)

    def back(self) -> None:
        self.cancel()

    def work(self, steps: Iterator[int], total: int, done: Callable[[], object]) -> None:
        """`steps` yields how far it has got, up to `total`."""

        def reached(step: int) -> None:
            self.share = step / max(1, total)
            self.changed()

        work_in_slices(self._scheduler, steps, SLICE_MS, done, reached)


def playing_through(playbacks: Sequence[Playback]) -> Iterator[int]:
    for playback in playbacks:
        while not playback.finished:
            playback.play_to(playback.time_ms + STEP_MS, 1)
            yield playback.time_ms
