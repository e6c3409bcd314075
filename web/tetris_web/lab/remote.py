"""The page's side of runner.py: ask for moves, and end a worker that will not give one."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button

from ..app.browser.callbacks import Callbacks
from ..app.browser.timing import Timer
from ..app.browser.worker import OUT_OF_MEMORY, Message, Worker
from . import runner
from .console import Console

MOVE_SECONDS = 10


class RemoteBot:
    """Each request ends in `on_move`, or in a problem on the console and `on_problem`."""

    def __init__(
        self,
        callbacks: Callbacks,
        console: Console,
        on_move: Callable[[list[Button]], None],
        on_problem: Callable[[], None],
    ) -> None:
        self._callbacks, self._console = callbacks, console
        self._on_move, self._on_problem = on_move, on_problem
        self._worker: Worker | None = None
        self._asked = False
        self._patience = Timer(callbacks, lambda: self._give_up("slow"))

    def start_game(self, source: str, seed: int) -> None:
        self._ask({"source": source, "seed": seed})

    def next_move(self) -> None:
        self._ask({})

    def cancel(self) -> None:
        """An idle worker is kept, for a quick start. A busy one can only be ended."""
        if self._asked and self._worker:
            self._worker.stop()
            self._worker = None
        self._answered()

    def _ask(self, request: Message) -> None:
        if not self._worker:
            self._worker = Worker(self._callbacks, runner.__name__, self._heard, self._failed)
        self._asked = True
        self._worker.send(request)

    def _answered(self) -> None:
        self._asked = False
        self._patience.stop()

    def _heard(self, reply: Message) -> None:
        match reply["kind"]:
            case "busy":
                self._patience.start(MOVE_SECONDS * 1000)
            case "output":
                self._console.write(reply["text"])
            case "move":
                self._answered()
                self._on_move([Button[name] for name in reply["buttons"]])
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
        message = self._console.texts(f"lab.problem.{problem}", seconds=MOVE_SECONDS)
        self._console.complain(message, line)
