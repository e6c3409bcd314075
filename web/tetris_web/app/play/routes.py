"""The way into a solo game, which is the shared game scene with nothing added."""

from __future__ import annotations

from ..modes.kinds import SoloGame
from ..shell.app import App, Opening
from ..ui.game import GameScene


def start(app: App, kind: SoloGame, opening: Opening) -> None:
    app.navigator.open(GameScene(app, kind, opening))
