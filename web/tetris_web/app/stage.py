"""Keeps one scene open, with a scheduler of its own, and leads all input to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar

from ..binding.controls import Action, Controls
from .scenes.scene import Scene
from .scheduler import Scheduler, work_in_slices

SLICE_MS = 12
AnyScene = TypeVar("AnyScene", bound=Scene)


class Stage(Controls):
    """Its `listeners` are called once a scene has opened."""

    def __init__(self, scene: Scene, new_scheduler: Callable[[], Scheduler]) -> None:
        self.scene, self.in_view = scene, True
        self.listeners: list[Callable[[], None]] = []
        self._new_scheduler, self.scheduler = new_scheduler, new_scheduler()

    def open(
        self, make: Callable[[Scheduler], AnyScene], show: Callable[[AnyScene], None]
    ) -> AnyScene:
        """Close the open scene, with its timers and workers, and put another in its place."""
        self.scene.pause()
        self.scene.close()
        self.scheduler.close()
        self.scheduler = self._new_scheduler()
        self.scene = scene = make(self.scheduler)
        show(scene)
        scene.open()
        if not self.in_view:
            scene.leave_view()
        for listener in self.listeners:
            listener()
        return scene

    def work(self, steps: Iterator[int], done: Callable[[], None]) -> None:
        """Behind the open scene, and only for as long as that is open."""
        work_in_slices(self.scheduler, steps, SLICE_MS, done)

    def set_in_view(self, in_view: bool) -> None:
        self.in_view = in_view
        self.scene.enter_view() if in_view else self.scene.leave_view()

    @property
    def ignores_presses(self) -> bool:
        return self.scene.ignores_presses or not self.in_view

    def wants(self, action: Action) -> bool:
        return self.scene.wants(action)

    def confirm(self) -> bool:
        return self.scene.confirm()

    def press(self, source: str, action: Action, at_ms: float) -> None:
        self.scene.press(source, action, at_ms)

    def release(self, source: str, action: Action, at_ms: float) -> None:
        self.scene.release(source, action, at_ms)
