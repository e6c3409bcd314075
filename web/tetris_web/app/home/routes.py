"""The ways into the title and its dialogs."""

from __future__ import annotations

from ..shell.app import App
from ..shell.arrival import AT_TITLE
from .scene import Home


def open(app: App, problem: str = "", *, is_arrival: bool = False, as_menu: bool = False) -> None:
    """Show the title. In a frame it is a card about one mode, unless it is wanted `as_menu`."""
    app.navigator.open(Home(app, problem, as_menu=as_menu))
    if not (is_arrival or problem or app.is_embedded):
        app.navigator.remember(AT_TITLE)


def saves(app: App) -> None:
    from .saved_games import SavedGames

    app.navigator.open_dialog(SavedGames(app))
