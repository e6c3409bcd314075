"""A line in a dialog that says whether the puzzle being shared has a solution."""

from __future__ import annotations

from ....binding.callbacks import Callbacks
from ....binding.dom import make
from ...shell.browser.scheduler import BrowserScheduler
from ...shell.tasks import Tasks
from ...shell.texts import Texts
from ..solution_check import SolutionCheck


class SolutionNote(SolutionCheck):
    """Its search ends when `callbacks` is closed."""

    def __init__(self, callbacks: Callbacks, texts: Texts) -> None:
        self.element = make("p", role="status", hidden="")
        super().__init__(tasks := Tasks(BrowserScheduler()), self._show, texts)
        callbacks.at_close(tasks.close)

    def _show(self, words: str, is_warning: bool) -> None:
        self.element.hidden, self.element.textContent = not words, words
        self.element.className = "problem" if is_warning else "quiet"
