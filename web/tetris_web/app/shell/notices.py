"""Decides what the one notice says, and when it goes."""

from __future__ import annotations

from collections.abc import Callable, Container

from .page_state import IN_PLAY, PageState
from .tasks import Tasks

NOTICE_MS = 8000
GLANCE_MS = 1000  # a warning that goes sooner has not been read
# These troubles harm only games, so they are not said over a title, a replay or a fumen.
ABOUT_GAMES = ("forbidden", "no_database")
GAME_STATES = (*IN_PLAY, PageState.PAUSED, PageState.OVER)
SETTLED_STATES = tuple(state for state in PageState if state is not PageState.RESTORING)


class Notices:
    """The page's one notice. It goes after a while, with its screen, or when another comes.

    Play, the pause screen and the result card are three screens of one scene. A warning is as true
    on each of them, so it goes only with the scene.

    `draw` is given each new text, which is empty for none.
    """

    def __init__(self, tasks: Tasks, draw: Callable[[str], None]) -> None:
        self._tasks, self._draw = tasks, draw
        self.text, self._state = "", PageState.RESTORING
        self._said_at_ms, self._is_for_next = 0.0, False
        self._is_fresh = False  # whether it was said in this turn of the event loop
        # Warnings, each with the states in which it may be said.
        self._waiting: dict[str, Container[PageState]] = {}
        self._shown: dict[str, Container[PageState]] = {}

    def show(self, text: str, *, for_next: bool = False) -> None:
        """Say something in this scene, or in the next if this one is about to close."""
        if self._tasks.now() - self._said_at_ms < GLANCE_MS:
            self._waiting |= self._shown
        self.text, self._shown, self._said_at_ms = text, {}, self._tasks.now()
        self._is_for_next = for_next or self._state is PageState.RESTORING
        self._tasks.after(NOTICE_MS, self._clear) if text else self._tasks.cancel(self._clear)
        self._is_fresh = True
        self._tasks.after(0, self._age)
        self._draw(text)

    def warn(self, trouble: str, text: str) -> None:
        """Say what is wrong with storage, once a scene is open in which it matters."""
        self._waiting[text] = GAME_STATES if trouble in ABOUT_GAMES else SETTLED_STATES
        self._say_warnings()

    def withdraw(self, text: str | None = None) -> None:
        """Take this notice away if it is still up. With no text, take away any but a warning."""
        if self.text and not self._shown and text in (None, self.text):
            self._clear()

    def scene_changed(self, state: PageState) -> None:
        """Take away what was said in the last scene, unless it was said for this one."""
        self._state = state
        if self.text and self._is_for_next:
            self.show(self.text)
        elif self.text:
            self._clear()
        self._say_warnings()

    def state_changed(self, state: PageState) -> None:
        """Take away what was said on the scene's last screen.

        What was said just now is the reason for the change, as a lost gamepad is for a pause.
        """
        before, self._state = self._state, state
        is_same_screen = state is before or (state in IN_PLAY and before in IN_PLAY)
        if not (is_same_screen or self._is_fresh or self._is_for_next):
            self.withdraw()

    def _age(self) -> None:
        self._is_fresh = False

    def _clear(self) -> None:
        self.show("")
        self._say_warnings()

    def _say_warnings(self) -> None:
        if due := [text for text, states in self._waiting.items() if self._state in states]:
            warnings = self._shown | {text: self._waiting.pop(text) for text in due}
            self._shown = {}  # since these are said again, and not put off
            self.show(" ".join(warnings))
            self._shown = warnings
