"""A short game that a task watches over. It is never saved, ranked or reported to a post."""

from __future__ import annotations

from tetris import Placement
from tetris.session import Happened

from ..app.scenes.hinted import Hinted
from .tasks.task import Task


class Exercise(Hinted):
    task: Task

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

    def new_game(self) -> None:
        self.restart()

    def settings_changed(self) -> None:
        self.changed()  # since the prompt names the controls

    def hint(self) -> None:
        self._search(self.task.hints(self.game), self._hint_from)

    def _hint_from(self, found: Placement | None) -> None:
        if not (piece := self.game.piece):
            return
        if found:
            self._point_to(found, hold_first=found.piece.name != piece.name)
        else:
            self._notify(self._texts("exercise.no_hint"))

    def _follow(self, happened: Happened) -> None:
        if not happened or self.ignores_presses:
            return
        before = self.task.prompt
        self.task.follow(self.game, [event for _, event in happened])
        if self.task.wait_ms is not None:
            self._next.start(self.task.wait_ms)
        if self.task.prompt != before:
            self.changed()

    def _save(self) -> None:
        pass

    def _end(self) -> None:
        """The stack has reached the top."""
        self._scheduler.timer(self.restart).start(0)
