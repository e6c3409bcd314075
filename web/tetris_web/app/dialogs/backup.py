"""Export everything to one file, import it again, or delete every game."""

from __future__ import annotations

from collections.abc import Awaitable

import js

from ...binding.callbacks import Callbacks
from ...binding.dom import make
from ...binding.timing import now
from ..browser.files import download_parts, file_button
from ..browser.scheduler import BrowserScheduler
from ..library import Library
from ..screens.elements import button
from ..stored.backup import MAX_BYTES, Backup, BackupError
from ..stored.store import NewerError
from ..texts import Texts
from .dialog import confirm

SLICE_MS = 30  # of work between rests


class BackupPanel:
    """Work that has begun goes on if the panel is closed."""

    def __init__(self, callbacks: Callbacks, library: Library, texts: Texts) -> None:
        self._library, self._texts = library, texts
        self._backup = Backup(library.store, library.saves, library.history)
        self._status = make("p", role="status")
        self._bar = make("progress", max=1, hidden="", aria_label=texts("backup.working"))
        self._rested_ms = 0.0
        self._buttons = make(
            "div",
            button(
                callbacks,
                texts("backup.export"),
                lambda: self._start(self._export(), "backup.not_exported"),
            ),
            file_button(
                callbacks,
                texts("backup.import"),
                MAX_BYTES,
                lambda text: self._start(self._import(text), "backup.no_room"),
                lambda why: self._say(f"file.{why}", problem=True),
            ),
            button(callbacks, texts("backup.delete"), self._ask_to_delete),
            class_="copy",
        )
        self.element = make("div", self._buttons, self._bar, self._status, class_="stack")

    def _start(self, work: Awaitable[None], failure: str) -> None:
        """Show the work's progress. `failure` is the text for when the database fails it."""

        async def run() -> None:
            self._bar.value, self._bar.hidden, self._buttons.inert = 0, False, True
            self._say("backup.working")
            focused, self._rested_ms = js.document.activeElement, now()
            try:
                await work
            finally:
                self._bar.hidden, self._buttons.inert = True, False
                focused.focus()

        self._library.run(run(), failed=lambda: self._say(failure, problem=True))

    async def _progress(self, share: float) -> None:
        if now() - self._rested_ms > SLICE_MS:
            self._bar.value = share
            await BrowserScheduler.rest()
            self._rested_ms = now()

    async def _export(self) -> None:
        parts = js.Array.new()
        await self._library.recover()
        is_whole = await self._backup.export(parts.push, self._progress)
        download_parts("fourfold-backup.json", parts)
        self._say("backup.exported" if is_whole else "backup.partial", problem=not is_whole)

    async def _import(self, text: str) -> None:
        try:
            lasts = await self._backup.restore(text, self._progress)
        except NewerError:
            self._say("backup.newer", problem=True)
        except BackupError as error:
            self._say(f"backup.{error.code}", problem=True, item=error.key)
        else:
            self._library.on_valuable()
            self._say("backup.imported" if lasts else "backup.no_room", problem=not lasts)

    def _ask_to_delete(self) -> None:
        async def delete() -> None:
            await self._library.delete_everything()
            self._say("backup.deleted")

        confirm(
            self._texts("backup.confirm"),
            self._texts,
            lambda: self._start(delete(), "storage.not_deleted"),
        )

    def _say(self, key: str, problem: bool = False, **values: object) -> None:
        self._status.textContent = self._texts(key, **values)
        self._status.className = "problem" if problem else ""
