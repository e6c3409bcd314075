"""Watching a replay: pause, speed, seeking, a piece at a time, and playing on from here."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tetris import Button, Game
from tetris.replay.playback import SLICE_STEPS
from tetris.session import Phase, Recording, Round

from ...binding.controls import Action, Command
from ...binding.driver import Driver
from ..choices import Choices
from ..modes import name_of
from ..practice import play_on
from ..scheduler import Scheduler
from .scene import Navigation, Scene, Screen

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Viewer(Scene):
    """A match has two recordings. The first is the one that is stepped, or played on."""

    def __init__(
        self,
        go: Navigation,
        recordings: Sequence[Recording],
        leave: Callable[[], None],
        choices: Choices,
        scheduler: Scheduler,
    ) -> None:
        super().__init__(go, Screen.WATCHING)
        self._recordings, self._recording = recordings, recordings[0]
        self._now, self._texts = scheduler.now, choices.site.texts
        self.mode = "replay"
        self.replay = self._recording.timeline.replay
        self.name = self._texts("viewer.title", name=name_of(self.replay.rules, self._texts))
        self._leave, self._choices = leave, choices
        self.driver = Driver(Round(*recordings, garbage=False))
        self._winding = scheduler.timer(self._wind_on)

    @property
    def games(self) -> Sequence[Game]:
        return [recording.game for recording in self._recordings]

    @property
    def running(self) -> bool:
        return self.driver.round.phase is Phase.PLAYING

    @property
    def audible(self) -> bool:
        return self.driver.round.clock.speed <= 1

    def open(self) -> None:
        self.resume()

    def pause(self) -> None:
        self.driver.pause(self._now())

    def resume(self) -> None:
        if self.driver.round.match.over:
            self.seek(0)
        self.driver.start(self._now())

    def confirm(self) -> bool:
        self.pause() if self.running else self.resume()
        return True

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if action is Command.PAUSE:
            self.leave() if source == "Escape" else self.confirm()
        elif action in (Button.LEFT, Button.RIGHT):
            self.step(1 if action is Button.RIGHT else -1)

    def set_speed(self, speed: float) -> None:
        self.driver.round.clock.speed = speed

    def seek(self, time_ms: int) -> None:
        for recording in self._recordings:
            recording.seek(time_ms, most_steps=0)
        self._wind_on()

    def _wind_on(self) -> None:
        """Play one slice towards the moment sought, and show it once it is reached."""
        timelines = [recording.timeline for recording in self._recordings]
        for timeline in timelines:
            timeline.advance(0, SLICE_STEPS)
        if any(timeline.behind for timeline in timelines):
            self._winding.start(0)
        else:
            self.driver.report([])

    def step(self, direction: int) -> None:
        self.pause()
        self.seek(self._recording.timeline.next_stop_ms(direction))

    def back(self) -> None:
        self.leave()

    def leave(self) -> None:
        self._choices.drop_fragment()
        self._leave()

    def play_on(self) -> None:
        gravity = self._choices.settings.practice_gravity
        self.go.play(*play_on(self.replay, self._recording.game, gravity, self._texts))

    def share(self) -> None:
        self.pause()
        replays = [recording.timeline.replay for recording in self._recordings]
        self.go.compete(lambda competing: competing.share(replays))

    def review(self) -> None:
        self.go.review(self.replay, self._leave)
