"""What the Settings dialog does besides changing a setting: export, import and delete."""

from __future__ import annotations

from collections.abc import Callable

from ..shell.app import App
from ..shell.scene import Presenter
from ..shell.tasks import Work
from ..storage.store import NewerError
from .backup import Backup, BackupError


class SettingsActions(Presenter):
    """The dialog's work on the player's data, which goes on even if the dialog is closed."""

    drawn_by = "settings.screens.dialog.SettingsDialog"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backup = Backup(app.data.store, app.data.saves, app.data.history)
        self.share: float | None = None  # of the work under way, if there is any
        self.status, self.is_problem = "", False

    def export(self, write: Callable[[str], None], save: Callable[[], None]) -> None:
        """Give `write` the backup a part at a time, and then call `save` unless it has failed."""

        async def export() -> None:
            await self.app.data.recover()
            is_whole = await self._backup.export(write, self._progress)
            save()
            self.say("backup.exported" if is_whole else "backup.partial", problem=not is_whole)

        self._start(export(), "backup.not_exported")

    def restore(self, text: str) -> None:
        async def restore() -> None:
            try:
                lasts = await self._backup.restore(text, self._progress)
            except NewerError:
                self.say("backup.newer", problem=True)
            except BackupError as error:
                self.say(f"backup.{error.code}", problem=True, item=error.key)
            else:
                self.app.platform.ask_to_persist()
                self.say("backup.imported" if lasts else "backup.no_room", problem=not lasts)

        self._start(restore(), "backup.no_room")

    def delete_everything(self) -> None:
        async def delete() -> None:
            await self.app.data.delete_everything()
            self.say("backup.deleted")

        self._start(delete(), "storage.not_deleted")

    def say(self, key: str, *, problem: bool = False, **values: object) -> None:
        """Say how the work has ended."""
        self.status, self.is_problem, self.share = self.texts(key, **values), problem, None
        self.changed()

    def _start(self, work: Work, failure: str) -> None:
        self.status, self.is_problem, self.share = self.texts("backup.working"), False, 0
        self.changed()
        self.app.data.run(work, failed=lambda: self.say(failure, problem=True))

    async def _progress(self, share: float) -> None:
        if share - (self.share or 0) >= 0.01:
            self.share = share
            self.changed()
        await self.app.data.tasks.breathe()
