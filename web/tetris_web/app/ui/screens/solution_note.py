"""Draws the line in a dialog that says whether the puzzle being shared has a solution."""

from __future__ import annotations

from ....binding.callbacks import Callbacks
from ....binding.dom import Element
from ...shell.browser.scheduler import BrowserScheduler
from ...shell.tasks import Tasks
from ...shell.texts import Texts
from ..solution_check import SolutionCheck


class SolutionNote(SolutionCheck):
    """Searches for a solution until `callbacks` is closed, and says in `element` what it finds."""

    def __init__(self, callbacks: Callbacks, element: Element, texts: Texts) -> None:
        self._element = element
        super().__init__(tasks := Tasks(BrowserScheduler()), self._show, texts)
        callbacks.at_close(tasks.close)

    def _show(self, words: str, is_warning: bool) -> None:
        self._element.hidden, self._element.textContent = not words, words
        self._element.className = "problem" if is_warning else "quiet"
