"""Export everything to one file, and import it again."""

from __future__ import annotations

from ..app import App
from ..browser.callbacks import Callbacks
from ..browser.dom import Element, make
from ..browser.files import download, file_button
from ..stored.backup import MAX_BYTES, export_all, import_all
from ..stored.store import NewerError, StorageError


def backup_panel(callbacks: Callbacks, app: App) -> Element:
    texts, status = app.texts, make("p", role="status")

    def say(key: str, **values: object) -> None:
        status.textContent = texts(key, **values)
        status.className = "" if key == "backup.imported" else "problem"

    def opened(text: str) -> None:
        try:
            import_all(app.store, text)
        except NewerError:
            say("backup.newer")
        except ValueError as error:
            say("backup.damaged", reason=error)
        except StorageError:
            say("backup.no_room")
        else:
            app.preferences.reload()
            say("backup.imported")

    export = make("button", texts("backup.export"))
    callbacks.on(export, "click", lambda _: download("fourfold-backup.json", export_all(app.store)))
    chooser = file_button(
        callbacks, texts("backup.import"), MAX_BYTES, opened, lambda why: say(f"file.{why}")
    )
    return make("div", make("div", export, chooser, class_="copy"), status, class_="stack")
