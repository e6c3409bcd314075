"""The page's side of runner.py: ask for moves, and end a worker that will not give one."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Placement
from tetris.game.view import View
from tetris.search.routes import Route

from ..app.bots.messages import read_move, write_view
from ..app.scheduler import OUT_OF_MEMORY, Message, Scheduler, Worker
from ..app.texts import Texts
from .panes import Console

RUNNER = "tetris_web.lab.runner"
MOVE_SECONDS = 10


class RemoteBot:
    """Each `ask` ends in `on_move`, or in a problem on the console and `on_problem`."""

    def __init__(
        self,
        scheduler: Scheduler,
        console: Console,
        texts: Texts,
        on_move: Callable[[Placement, Route], None],
        on_problem: Callable[[], None],
    ) -> None:
        self._scheduler, self._console, self._texts = scheduler, console, texts
        self._on_move, self._on_problem = on_move, on_problem
        self._worker: Worker | None = None
        self._source: str | None = None  # until the worker has been sent it
        self._asked: View | None = None
        self._patience = scheduler.timer(lambda: self._give_up("slow"))

    def load(self, source: str) -> None:
        """Run this afresh before the next move."""
        self._source = source

    def ask(self, view: View) -> None:
        if not self._worker:
            self._worker = self._scheduler.worker(RUNNER, self._heard, self._failed)
        self._worker.send({"source": self._source, "view": write_view(view)})
        self._source, self._asked = None, view

    def cancel(self) -> None:
        """An idle worker is kept, for a quick start. A busy one can only be ended."""
        if self._asked and self._worker:
            self._worker.stop()
            self._worker = None
        self._answered()

    def _answered(self) -> None:
        self._asked = None
        self._patience.stop()

    def _heard(self, reply: Message) -> None:
        match reply["kind"]:
            case "busy":
                self._patience.start(MOVE_SECONDS * 1000)
            case "output":
                self._console.write(reply["text"])
            case "move" if view := self._asked:
                self._answered()
                self._on_move(*read_move(reply["move"], view))
            case "problem":
                self._answered()
                self._give_up(reply["problem"], reply.get("text", ""), reply.get("line"))

    def _failed(self, reason: str) -> None:
        self._worker = None
        if reason == OUT_OF_MEMORY:
            self._give_up("memory")
        else:
            self._give_up("broken", reason)

    def _give_up(self, problem: str, details: str = "", line: int | None = None) -> None:
        self.cancel()
        self._on_problem()
        self._console.write(details)
        message = self._texts(f"lab.problem.{problem}", seconds=MOVE_SECONDS)
        self._console.complain(message, line)
