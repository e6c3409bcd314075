"""Plays a game in real time: turns the browser's timestamps into the engine's milliseconds.

Each input first brings the game up to its own time, so what happens never depends on the frame
rate. Timestamps of events and frames can cross; time here never runs backwards.
"""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button, Game
from tetris.events import Event
from tetris.rules.handling import DIRECTIONS

# A longer silence means that the machine slept or hung, which is not the player's doing.
LONGEST_GAP_MS = 2000


class Driver:
    def __init__(self, game: Game, on_events: Callable[[list[Event]], None]) -> None:
        self.game = game
        self._on_events = on_events
        self._sources: dict[str, Button] = {}
        self._down_since_ms: dict[Button, float] = {}  # while the clock is stopped
        self._clock_ms: float | None = None  # the timestamp that the game has reached

    def start(self, at_ms: float) -> None:
        """Buttons that went down during a countdown take effect now, with their DAS charged."""
        self._clock_ms = at_ms
        # A saved game may have been saved with some buttons down.
        self.report([event for button in Button for event in self.game.release(button)])
        early, self._down_since_ms = self._down_since_ms, {}
        for button, since_ms in early.items():
            if button in DIRECTIONS:
                self.report(self.game.charge(button, max(0, int(at_ms - since_ms))))
            elif button is Button.SOFT_DROP:
                self.report(self.game.press(button))

    def stop(self, at_ms: float) -> None:
        """Stop the clock and let go of everything: no release is heard while the page is away."""
        self.release_all(at_ms)
        self.tick(at_ms)
        self._clock_ms = None

    def tick(self, at_ms: float) -> None:
        if self._clock_ms is not None and (elapsed := int(at_ms - self._clock_ms)) > 0:
            self._clock_ms += elapsed  # the fraction left over counts towards the next tick
            if events := self.game.advance(min(elapsed, LONGEST_GAP_MS)):
                self.report(events)

    def press(self, source: str, button: Button, at_ms: float) -> None:
        self._sources[source] = button
        if self._clock_ms is None:
            self._down_since_ms[button] = at_ms
        else:
            self.tick(at_ms)
            self.report(self.game.press(button))

    def tap(self, button: Button, at_ms: float) -> None:
        self.press("tap", button, at_ms)
        self.release("tap", at_ms)

    def undo(self, at_ms: float) -> None:
        self.tick(at_ms)
        self.report(self.game.undo())

    def release(self, source: str, at_ms: float) -> None:
        """A button stays down while any key or finger still holds it."""
        button = self._sources.pop(source, None)
        if button is not None and button not in self._sources.values():
            self._down_since_ms.pop(button, None)
            self.tick(at_ms)
            self.report(self.game.release(button))

    def release_all(self, at_ms: float) -> None:
        for source in list(self._sources):
            self.release(source, at_ms)

    def report(self, events: list[Event]) -> None:
        """After every input, even one with no events, since it may have started a timer."""
        self._on_events(events)
