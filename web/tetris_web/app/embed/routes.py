"""The way into the Embed dialog."""

from __future__ import annotations

from ..shell.app import App
from .form import EmbedForm


def open(app: App) -> None:
    app.navigator.open_dialog(EmbedForm(app))
