"""The ways into each scene of training."""

from __future__ import annotations

from collections.abc import Callable

from tetris.coach import Note

from ..modes.kinds import GameKind, PracticeGame, PuzzleGame
from ..shell.app import App, Opening
from ..shell.site import ModeOption
from . import drills
from .editor import open_sketch
from .positions import PracticeScene, PuzzleScene


def start(app: App, kind: GameKind, opening: Opening) -> None:
    if isinstance(kind, PuzzleGame):
        app.navigator.open(PuzzleScene(app, kind, opening))
    elif isinstance(kind, PracticeGame):
        app.navigator.open(PracticeScene(app, kind, opening))
    else:
        app.selection.remember(kind)
        drills.begin(app) if app.selection.option == ModeOption.DRILL else open_sketch(app)


def lesson(app: App, part: int = 0) -> None:
    drills.lesson(app, part)


def try_again(app: App, note: Note, back: Callable[[], None]) -> None:
    """Play a reviewed moment again. `back` leads to the review."""
    drills.try_again(app, note, back)
