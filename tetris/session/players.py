"""The players who work a game's buttons. A match asks the same of every kind."""

from __future__ import annotations

import math
from collections.abc import Hashable

from ..events import Event
from ..game import Game, Replay
from ..replay.timeline import Timeline
from ..rules.handling import DIRECTIONS, Button, in_early_order


class Player:
    """A player who presses nothing. Each method that can change the game returns its events."""

    steps_left = math.inf  # that a recording may play before the match allows it more

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ready = True  # a countdown does not end until every player is

    @property
    def finished(self) -> bool:
        return self.game.over

    @property
    def quiet_ms(self) -> int | None:
        """The time until the game or the player does something; None if neither ever will."""
        return self.game.quiet_ms

    def advance(self, ms: int) -> list[Event]:
        return self.game.advance(ms)

    def receive(self, rows: int) -> list[Event]:
        return self.game.receive(rows)

    def start(self) -> list[Event]:
        """Release every button as the clock starts, since a game may be saved with some down."""
        return [event for button in Button for event in self.game.release(button)]

    def stop(self) -> list[Event]:
        """React to the clock's stopping. This player has nothing to do."""
        return []


class Person(Player):
    """A player at keys, a touch screen or a gamepad. A source is one key or one finger."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._holding: set[tuple[Hashable, Button]] = set()
        self._early_ms: dict[Button, int] = {}  # how long before the start each went down

    def press(self, button: Button, source: Hashable = None) -> list[Event]:
        self._holding.add((source, button))
        return self.game.press(button)

    def press_early(self, button: Button, source: Hashable, ms_to_start: int) -> None:
        self._holding.add((source, button))
        self._early_ms[button] = ms_to_start

    def release(self, button: Button, source: Hashable = None) -> list[Event]:
        """Let go of a button for one source. It stays down while any other still holds it."""
        self._holding.discard((source, button))
        if any(held is button for _, held in self._holding):
            return []
        self._early_ms.pop(button, None)
        return self.game.release(button)

    def start(self) -> list[Event]:
        """Apply what is held from the countdown: any early presses, then moves, DAS charged."""
        happened = super().start()
        early, self._early_ms = self._early_ms, {}
        for button in in_early_order(early) if self.game.handling.early_presses else ():
            happened += self.game.press(button)
        for button, held_ms in early.items():
            if button in DIRECTIONS:
                happened += self.game.charge(button, held_ms)
        if Button.SOFT_DROP in early:
            happened += self.game.press(Button.SOFT_DROP)
        return happened

    def stop(self) -> list[Event]:
        """Let go of everything, since a front end hears of no release while it is away."""
        held = sorted({button for _, button in self._holding})
        self._holding, self._early_ms = set(), {}
        return [event for button in held for event in self.game.release(button)]


class Recording(Player):
    """A replay, played at its own pace. After `seek`, `game` is another object."""

    def __init__(self, replay: Replay) -> None:
        self.timeline = Timeline(replay)
        super().__init__(self.timeline.playback.game)

    @property
    def finished(self) -> bool:
        return self.timeline.playback.finished

    @property
    def quiet_ms(self) -> int | None:
        playback = self.timeline.playback
        if self.steps_left <= 0 and not self.finished:
            return 1  # and not 0, so that the match's time runs on without it
        next_ms = playback.upcoming.time_ms if playback.upcoming else playback.replay.duration_ms
        wait_ms = next_ms - playback.time_ms
        return None if self.finished else min(wait_ms, self.game.quiet_ms or wait_ms)

    def advance(self, ms: int) -> list[Event]:
        playback = self.timeline.playback
        steps, happened = playback.steps_played, self.timeline.advance(ms, self.steps_left)
        self.steps_left -= playback.steps_played - steps
        return happened

    def receive(self, rows: int) -> list[Event]:
        return []  # it has the garbage that it had, and any more would derail it

    def start(self) -> list[Event]:
        return []

    def seek(self, time_ms: int, most_steps: float = math.inf) -> None:
        """Go to a moment. What `most_steps` leaves undone is made up as the recording plays on."""
        self.timeline.seek(time_ms, most_steps)
        self.game = self.timeline.playback.game
