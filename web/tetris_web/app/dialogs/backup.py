"""Export everything to one file, and import it again."""

from __future__ import annotations

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, make
from ..browser.files import download, file_button
from ..screens.elements import button
from ..stored.backup import MAX_BYTES, export_all, import_all
from ..stored.settings import Preferences
from ..stored.store import NewerError, StorageError, Store
from ..texts import Texts


def backup_panel(
    callbacks: Callbacks, store: Store, preferences: Preferences, texts: Texts
) -> Element:
    status = make("p", role="status")

    def say(key: str, **values: object) -> None:
        status.textContent = texts(key, **values)
        status.className = "" if key == "backup.imported" else "problem"

    def opened(text: str) -> None:
        try:
            import_all(store, text)
        except NewerError:
            say("backup.newer")
        except ValueError as error:
            say("backup.damaged", reason=error)
        except StorageError:
            say("backup.no_room")
        else:
            preferences.reload()
            say("backup.imported")

    export = button(
        callbacks,
        texts("backup.export"),
        lambda: download("fourfold-backup.json", export_all(store)),
    )
    chooser = file_button(
        callbacks, texts("backup.import"), MAX_BYTES, opened, lambda why: say(f"file.{why}")
    )
    return make("div", make("div", export, chooser, class_="copy"), status, class_="stack")
