"""A short game that a task watches over. It is never saved, ranked or reported to a post."""

from __future__ import annotations

from collections.abc import Iterator

from tetris import Placement
from tetris.session import Happened

from ..app.scenes.solo import Solo
from ..app.scheduler import work_in_slices
from .tasks.task import Task

HINT_SLICE_MS = 12


class Exercise(Solo):
    task: Task
    _searches = 0  # for a hint. One for an earlier piece gives up

    @property
    def counts_down(self) -> bool:
        return False

    @property
    def ignores_presses(self) -> bool:
        return self.task.wait_ms is not None

    def details(self) -> dict[str, object]:
        prompt = self.task.prompt
        return {"task": prompt.words, "outline": {n: sorted(c) for n, c in prompt.outline.items()}}

    def open(self) -> None:
        self._next = self._scheduler.timer(self.task.go_on)
        self.driver.listeners.append(self._follow)
        super().open()

    def restart(self) -> None:
        self.task.again()

    def settings_changed(self) -> None:
        self.changed()  # since the prompt names the controls

    def hint(self) -> None:
        found: Placement | None = None
        self._searches = search = self._searches + 1

        def steps() -> Iterator[int]:
            nonlocal found
            for found in self.task.hints(self.game):  # noqa: B007
                yield 0
                if search != self._searches:
                    return

        def done() -> None:
            if search != self._searches or not (piece := self.game.piece):
                return
            if not found:
                self._notify(self._texts("exercise.no_hint"))
            elif found.piece.name != piece.name:
                self._notify(self._texts("hint.hold" if self.game.can_hold else "hint.held"))
            else:
                self._show_hint(found.cells)

        work_in_slices(self._scheduler, steps(), HINT_SLICE_MS, done)

    def _follow(self, happened: Happened) -> None:
        if not happened or self.ignores_presses:
            return
        before = self.task.prompt
        self.task.follow(self.game, [event for _, event in happened])
        if self.task.wait_ms is not None:
            self._next.start(self.task.wait_ms)
        if self.task.prompt != before:
            self.changed()

    def _piece_changed(self) -> None:
        self._searches += 1
        self._show_hint(())

    def _save(self) -> None:
        pass

    def _end(self) -> None:
        """The stack has reached the top."""
        self._scheduler.timer(self.restart).start(0)
