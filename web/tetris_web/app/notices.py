"""Decides what the one notice says, and when it goes."""

from __future__ import annotations

from collections.abc import Callable, Container

from .scenes.scene import IN_PLAY, Scene, Screen
from .scheduler import Scheduler
from .stage import Stage

NOTICE_MS = 8000
GLANCE_MS = 1000  # a warning that goes sooner has not been read
# These troubles harm only games, so they are not said over a title, a replay or a fumen.
ABOUT_GAMES = ("forbidden", "no_database")
GAME_SCREENS = (*IN_PLAY, Screen.PAUSED, Screen.OVER)
SETTLED_SCREENS = tuple(screen for screen in Screen if screen is not Screen.RESTORING)


class Notices:
    """A notice replaces the last. It goes after a while, with its scene, or when withdrawn.

    `draw` is given each new text, which is empty for none.
    """

    def __init__(self, scheduler: Scheduler, draw: Callable[[str], None]) -> None:
        self._draw, self._now = draw, scheduler.now
        self._scene: Callable[[], Scene | None] = lambda: None
        self._timer = scheduler.timer(lambda: self.show(""))
        self.text = ""
        self._said_in: Scene | None = None
        self._said_at_ms, self._is_for_next = 0.0, False
        # Warnings, each with the screens that it may be said on.
        self._waiting: dict[str, Container[Screen]] = {}
        self._shown: dict[str, Container[Screen]] = {}

    def follow(self, stage: Stage) -> None:
        self._scene = lambda: stage.scene
        stage.listeners.append(self._scene_opened)

    def show(self, text: str) -> None:
        self.text, self._shown = text, {}
        self._said_in, self._said_at_ms = self._scene(), self._now()
        self._is_for_next = bool(self._said_in and self._said_in.is_passing)
        self._timer.start(NOTICE_MS) if text else self._timer.stop()
        self._draw(text)

    def warn(self, trouble: str, text: str) -> None:
        """Say what is wrong with storage. It is told only once, so it waits for a screen where it
        matters, and joins any other warning.
        """
        self._waiting[text] = GAME_SCREENS if trouble in ABOUT_GAMES else SETTLED_SCREENS
        self._say_warnings()

    def withdraw(self, text: str | None = None) -> None:
        """Take this notice away if it is still up. With no text, take away any but a warning."""
        if self.text and not self._shown and text in (None, self.text):
            self.show("")

    def _scene_opened(self) -> None:
        """What was said in the last scene goes, unless it was said for this one."""
        if self.text and self._said_in is not self._scene():
            if self._is_for_next:
                self.show(self.text)
            else:
                if self._now() - self._said_at_ms < GLANCE_MS:
                    self._waiting |= self._shown
                self.show("")
        self._say_warnings()

    def _say_warnings(self) -> None:
        scene = self._scene()
        if due := [text for text, on in self._waiting.items() if scene and scene.screen in on]:
            warnings = self._shown | {text: self._waiting.pop(text) for text in due}
            self.show(" ".join(warnings))
            self._shown = warnings
