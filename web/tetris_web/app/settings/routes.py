"""The way into Settings."""

from __future__ import annotations

from ..shell.app import App
from .actions import SettingsActions


def open(app: App) -> None:
    app.navigator.open_dialog(SettingsActions(app))
