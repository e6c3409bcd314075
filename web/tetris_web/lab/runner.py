"""The worker's side: run a visitor's or an owner's bot, one move for each request.

A request has an `id` and a `view`; and at the start of a game the bot's `source`, or the name of an
`example`. The replies are "busy", any "output", and then a "move" or a "problem" with that `id`.
What never ends is for the page to stop.
"""

from __future__ import annotations

import io
import json
import linecache
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from importlib.resources import read_text
from types import ModuleType

from tetris.bots import Bot, choose

from ..app.modes.bots.messages import read_view, write_move
from ..app.shell.tasks import Message

Send = Callable[[Message], None]
MODULE = "my_bot"
# In one move.
MOST_CHARACTERS = 50_000
MOST_LINES = 2000


def serve(send: Send) -> Callable[[Message], None]:
    sys.stdin = io.StringIO()
    return Runner(send).receive


class Flood(BaseException):
    """A bot has printed too much. It is not an Exception, which the bot might catch."""


class Output(io.TextIOBase):
    """A bot's output. It sends each line at once, so that one before an endless loop is seen."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._pending = ""
        self._characters = self._lines = 0

    def start_move(self) -> None:
        self._characters = self._lines = 0

    def write(self, text: str) -> int:
        self._characters += len(text)
        self._lines += text.count("\n")
        if self._characters > MOST_CHARACTERS or self._lines > MOST_LINES:
            raise Flood
        self._pending += text
        if "\n" in text:
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._pending:
            text, self._pending = self._pending, ""
            self._send({"kind": "output", "text": text})


class Runner:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._output = Output(send)
        self._bot: Bot | None = None
        self._file = f"{MODULE}.py"  # in tracebacks

    def receive(self, request: Message) -> None:
        self._send({"kind": "busy"})
        self._output.start_move()
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                reply = self._answer(request)
        except Flood:
            reply = {"kind": "problem", "problem": "flood"}
        except BaseException as error:  # even SystemExit
            reply = {"kind": "problem", "problem": "error", **self._describe(error)}
        self._output.flush()
        self._send(reply | {"id": request["id"]})

    def _answer(self, request: Message) -> Message:
        if name := request.get("example"):
            request |= {"source": read_examples()[name], "file": name}
        if "source" in request:
            self._bot, self._file = None, request.get("file", self._file)
            self._bot = getattr(_load(request["source"], self._file), "bot", None)
        if not callable(self._bot):
            return {"kind": "problem", "problem": "no_bot"}
        view = read_view(request["view"])
        return {"kind": "move", "move": write_move(choose(self._bot, view), view)}

    def _describe(self, error: BaseException) -> Message:
        """Return a traceback that starts in the visitor's file, and its last line there."""
        report = traceback.TracebackException.from_exception(error)
        while report.stack and report.stack[0].filename != self._file:
            del report.stack[0]
        lines = [frame.lineno for frame in report.stack if frame.filename == self._file]
        if isinstance(error, SyntaxError) and error.filename == self._file:
            lines.append(error.lineno)
        code = getattr(self._bot, "__code__", None)
        if not lines and code and code.co_filename == self._file:
            lines.append(code.co_firstlineno)  # it returned the wrong thing
        text = "".join(report.format())[:MOST_CHARACTERS]
        return {"text": text, "line": lines[-1] if lines else None}


def read_examples() -> dict[str, str]:
    """Return the examples by file name. The builder puts the owner's bots among them."""
    return dict(json.loads(read_text("tetris_web.lab", "examples.json")))


def _load(source: str, file: str) -> ModuleType:
    # Tracebacks look for the text in linecache, and dataclasses for the module in sys.modules.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    return module
