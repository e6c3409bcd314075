"""The way into a match."""

from __future__ import annotations

from ..modes.kinds import MatchGame
from ..shell.app import App, Opening
from .scene import MatchScene


def start(app: App, kind: MatchGame, opening: Opening) -> None:
    app.navigator.open(MatchScene(app, kind, opening))
