"""Opens each dialog. They are imported when first wanted."""

from __future__ import annotations

from ...app.choices import Choices
from ...app.texts import Texts
from ..calendar import Calendar
from ..record_tables import RecordTables
from ..sharing import Sharing


class Dialogs:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts

    def share(self, sharing: Sharing) -> None:
        from .share import ShareDialog

        ShareDialog(sharing, self._texts).open()

    def records(self, tables: RecordTables) -> None:
        from .records import RecordsDialog

        RecordsDialog(tables, self._texts).open()

    def calendar(self, calendar: Calendar) -> None:
        from .calendar import CalendarDialog

        CalendarDialog(calendar, self._texts).open()

    def embed(self, choices: Choices) -> None:
        from .embed import EmbedDialog

        EmbedDialog(choices).open()
