"""The viewer with the coach's notes on it: marks to step through, and moments to try again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from tetris import Button
from tetris.coach import Kind, Note, can_judge
from tetris.session import Recording

from ..app.bots.watchdog import SILENT, Watchdog
from ..app.choices import Choices
from ..app.modes import name_of
from ..app.scenes.scene import Navigation
from ..app.scenes.viewer import Viewer
from ..app.scheduler import Message, Scheduler
from ..binding.controls import Action
from . import reviewer
from .findings import Findings

SILENCE_SECONDS = 20  # between two replies, each of which is about ten pieces
NOTE_STEPS: dict[Action, int] = {Button.ROTATE_CW: -1, Button.SOFT_DROP: 1}


class Reviewing(Viewer):
    def __init__(
        self,
        go: Navigation,
        recording: Recording,
        leave: Callable[[], None],
        choices: Choices,
        scheduler: Scheduler,
        findings: Findings,
        try_again: Callable[[Note], None],
    ) -> None:
        super().__init__(go, [recording], leave, choices, scheduler)
        self.name = self._texts("coach.title", name=name_of(self.replay.rules, self._texts))
        self.findings, self.problem = findings, ""
        self.note: Note | None = None  # that is open, in the board's place
        self._scheduler, self._try_again = scheduler, try_again
        self._undisturbed = True
        self._watchdog = Watchdog(scheduler, SILENCE_SECONDS)

    @property
    def counts(self) -> Counter[Kind]:
        return Counter(mark.kind for mark in self.findings.marks)

    @property
    def remark(self) -> str:
        """On the review as a whole."""
        if self.problem or not self.findings.whole:
            return self.problem or self._texts("coach.working")
        if not can_judge(self.replay.rules):
            return self._texts("coach.cannot_judge")
        return "" if self.findings.marks else self._texts("coach.nothing")

    def details(self) -> dict[str, object]:
        notes = [{"piece": mark.piece, "kind": str(mark.kind)} for mark in self.findings.marks]
        return {"review": {"done": self.findings.whole, "notes": notes, "open": self.findings.open}}

    def open(self) -> None:
        self.driver.report([])
        if self.findings.whole:
            self.show(self.findings.open)
        else:
            self._ask()

    def resume(self) -> None:
        self._close_note()
        super().resume()

    def seek(self, time_ms: int) -> None:
        self._close_note()
        super().seek(time_ms)

    def step(self, direction: int) -> None:
        self._close_note()
        super().step(direction)

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if action in NOTE_STEPS:
            self.step_note(NOTE_STEPS[action])
        else:
            super().press(source, action, at_ms)

    def review(self) -> None:
        """Back to the worst moment; or, if the worker failed, another try."""
        self._ask() if self.problem else self.show(next(iter(self.findings.moments), None))

    def show(self, number: int | None) -> None:
        if number is not None:
            self.pause()
            super().seek(self.findings.marks[number].time_ms)
            self.findings.open, self.note = number, self.findings.note(number)
        self.changed()

    def step_note(self, direction: int) -> None:
        """From the open one, or else from where the replay stands. It goes round."""
        marks, number = self.findings.marks, self.findings.open
        if number is None:
            number = sum(mark.time_ms < self.games[0].time_ms for mark in marks) - (direction > 0)
        self.show((number + direction) % len(marks) if marks else None)

    def show_nearest(self, time_ms: int, within_ms: int) -> None:
        """The costliest note so near to this time, or else the game there."""
        marks = self.findings.marks
        near = [n for n, mark in enumerate(marks) if abs(mark.time_ms - time_ms) <= within_ms]
        self.show(max(near, key=lambda n: marks[n].cost)) if near else self.seek(time_ms)

    def try_again(self) -> None:
        if self.note:
            self._try_again(self.note)

    def _close_note(self) -> None:
        self._undisturbed = False
        if self.note:
            self.findings.open = self.note = None
            self.changed()

    def _ask(self) -> None:
        self.findings.clear()
        self.problem, self._undisturbed = "", True
        self._worker = self._scheduler.worker(reviewer.MODULE, self._heard, self._failed)
        self._worker.send({"replay": self.replay.encode()})
        self._watchdog.start(self._worker, lambda: self._failed(SILENT))
        self.changed()

    def _heard(self, reply: Message) -> None:
        self.findings.add(reply)
        self._watchdog.start(self._worker, lambda: self._failed(SILENT))
        if self.findings.whole:
            self._stop_worker()
        self.review() if self.findings.whole and self._undisturbed else self.changed()

    def _failed(self, reason: str) -> None:
        self._stop_worker()
        key = "coach.stopped" if reason == SILENT else "coach.failed"
        self.problem = self._texts(key, detail=self._texts.aside(reason))
        self.changed()

    def _stop_worker(self) -> None:
        self._watchdog.stop()
        self._worker.stop()
