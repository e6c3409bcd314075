"""The way into Records."""

from __future__ import annotations

from ..shell.app import App
from .tables import RecordTables


def open(app: App) -> None:
    app.navigator.open(RecordTables(app))
