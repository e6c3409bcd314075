"""The viewer with the coach's notes on it: marks to step through, and moments to try again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from tetris import Button
from tetris.coach import Kind, Note, can_judge
from tetris.session import Recording

from ...binding.controls import Action
from ..modes.names import rules_name
from ..shell.app import App
from ..shell.tasks import Message, Worker
from ..shell.watchdog import SILENT, wait_out
from ..ui.viewer import Viewer
from . import reviewer
from .findings import Findings

SILENCE_SECONDS = 20  # between two replies, each of which is about ten pieces
NOTE_STEPS: dict[Action, int] = {Button.ROTATE_CW: -1, Button.SOFT_DROP: 1}


class Reviewing(Viewer):
    drawn_by = "review.screens.card.ReviewScreen"
    _worker: Worker  # once the review has been asked for

    def __init__(
        self, app: App, recordings: Sequence[Recording], leave: Callable[[], None]
    ) -> None:
        super().__init__(app, recordings, leave)
        self.name = self.texts("coach.title", name=rules_name(self.replay.rules, self.texts))
        self.findings, self.problem = Findings(self.replay), ""
        self.note: Note | None = None  # that is open, in the board's place
        self._undisturbed = True

    @property
    def counts(self) -> Counter[Kind]:
        return Counter(mark.kind for mark in self.findings.marks)

    @property
    def remark(self) -> str:
        """The words about the review as a whole, if it needs any."""
        if self.problem or not self.findings.whole:
            return self.problem or self.texts("coach.working")
        if not can_judge(self.replay.rules):
            return self.texts("coach.cannot_judge")
        return "" if self.findings.marks else self.texts("coach.nothing")

    @property
    def offers_review(self) -> bool:
        return bool(self.problem)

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
        self._ask()

    def show(self, number: int | None) -> None:
        if number is not None:
            self.pause()
            super().seek(self.findings.marks[number].time_ms)
            self.findings.open, self.note = number, self.findings.note(number)
        self.changed()

    def step_note(self, direction: int) -> None:
        """Show the note after or before the open one, or the replay's moment. It goes round."""
        marks, number = self.findings.marks, self.findings.open
        if number is None:
            number = sum(mark.time_ms < self.games[0].time_ms for mark in marks) - (direction > 0)
        self.show((number + direction) % len(marks) if marks else None)

    def show_nearest(self, time_ms: int, within_ms: int) -> None:
        """Show the costliest note so near to this time, or else the game there."""
        marks = self.findings.marks
        near = [n for n, mark in enumerate(marks) if abs(mark.time_ms - time_ms) <= within_ms]
        self.show(max(near, key=lambda n: marks[n].cost)) if near else self.seek(time_ms)

    def try_again(self) -> None:
        if self.note:
            self.navigator.go("train.try_again", self.note, lambda: self.navigator.open(self))

    def _close_note(self) -> None:
        self._undisturbed = False
        if self.note:
            self.findings.open = self.note = None
            self.changed()

    def _ask(self) -> None:
        self.findings.clear()
        self.problem, self._undisturbed = "", True
        self._worker = self.tasks.worker(reviewer.MODULE, self._heard, self._failed)
        self._worker.send({"replay": self.replay.encode()})
        self._watch_worker()
        self.changed()

    def _heard(self, reply: Message) -> None:
        self.findings.add(reply)
        self._watch_worker()
        if self.findings.whole:
            self._stop_worker()
        shows_worst = self.findings.whole and self._undisturbed
        self.show(next(iter(self.findings.moments), None) if shows_worst else None)

    def _failed(self, reason: str) -> None:
        self._stop_worker()
        key = "coach.stopped" if reason == SILENT else "coach.failed"
        self.problem = self.texts(key, detail=self.texts.aside(reason))
        self.changed()

    def _watch_worker(self) -> None:
        silence = wait_out(self._worker, SILENCE_SECONDS, self.tasks, lambda: self._failed(SILENT))
        self.tasks.start(silence, "watchdog")

    def _stop_worker(self) -> None:
        self.tasks.cancel("watchdog")
        self._worker.stop()
