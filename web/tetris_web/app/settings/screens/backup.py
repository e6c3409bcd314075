"""Draws the panel that exports everything to one file, imports one, or deletes every game."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import Element
from ...shell.browser.files import download_parts, open_file_on_click
from ...ui.screens.dialog import confirm
from ...ui.screens.parts import Parts
from ..actions import SettingsActions
from ..backup import MAX_BYTES


class BackupPanel:
    def __init__(self, callbacks: Callbacks, view: SettingsActions) -> None:
        self._view, parts = view, Parts("backup-panel")
        self.element, self._buttons = parts["root"], parts["buttons"]
        self._bar, self._status = parts["progress"], parts["status"]
        self._focused: Element = None  # while the buttons are out of use
        parts.on_click(callbacks, export=self._export, delete=self._ask_to_delete)
        open_file_on_click(callbacks, parts["import"], MAX_BYTES, view.restore, self._refuse)
        view.listeners[:] = [self._draw]

    def _refuse(self, why: str) -> None:
        self._view.say(f"file.{why}", problem=True)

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
