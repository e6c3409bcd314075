"""Draws the panel that exports everything to one file, imports one, or deletes every game."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, make
from ...shell.browser.files import download_parts, file_button
from ...ui.screens.dialog import confirm
from ...ui.screens.elements import button
from ..actions import SettingsActions
from ..backup import MAX_BYTES


class BackupPanel:
    def __init__(self, callbacks: Callbacks, view: SettingsActions) -> None:
        self._view, texts = view, view.texts
        self._status = make("p", role="status")
        self._bar = make("progress", max=1, hidden="", aria_label=texts("backup.working"))
        self._focused: Element = None  # while the buttons are out of use
        self._buttons = make(
            "div",
            button(callbacks, texts("backup.export"), self._export),
            file_button(
                callbacks,
                texts("backup.import"),
                MAX_BYTES,
                view.restore,
                lambda why: view.say(f"file.{why}", problem=True),
            ),
            button(callbacks, texts("backup.delete"), self._ask_to_delete),
            class_="copy",
        )
        self.element = make("div", self._buttons, self._bar, self._status, class_="stack")
        view.listeners[:] = [self._draw]

    def _export(self) -> None:
        parts = js.Array.new()
        self._view.export(parts.push, lambda: download_parts("fourfold-backup.json", parts))

    def _ask_to_delete(self) -> None:
        texts = self._view.texts
        confirm(texts("backup.confirm"), texts, self._view.delete_everything)

    def _draw(self) -> None:
        view, is_working = self._view, self._view.share is not None
        if is_working and not self._focused:
            self._focused = js.document.activeElement
        self._bar.value, self._bar.hidden = view.share or 0, not is_working
        self._buttons.inert = is_working
        if self._status.textContent != view.status:
            self._status.textContent = view.status
        self._status.className = "problem" if view.is_problem else ""
        if self._focused and not is_working:
            self._focused.focus()
            self._focused = None
