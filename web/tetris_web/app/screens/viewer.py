"""Watching a replay: pause, speed, seeking, a piece at a time, and playing on from here."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button, Replay, ReplayError
from tetris.replay.timeline import Timeline

from ..actions import Action, Command
from ..app import App
from ..browser import links
from ..browser.dom import Element, by_id, icon, make
from ..browser.timing import Frames, now
from ..cues import sounds_for
from ..dialogs.forms import select
from ..dialogs.share import open_share_dialog
from ..driver import LONGEST_GAP_MS
from ..modes import name_of, practice
from ..scene import Scene
from ..shell import Screen
from ..view.board import BoardView
from .waiting import Waiting

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK_STEP_MS = 100


def open_replay(app: App, text: str) -> None:
    try:
        replay = Replay.decode(text.rpartition(links.REPLAY_MARK)[2])
    except ReplayError as error:
        links.drop_fragment()
        app.show_title(app.texts(f"replay.{error.fault}"))
        return
    open_viewer(app, replay, app.show_title)


def open_viewer(app: App, replay: Replay, leave: Callable[[], None]) -> None:
    timeline = Timeline(replay)

    def prepared() -> None:
        app.show(Viewer(app, timeline, leave))

    app.show(Waiting(app, timeline.prepare(), replay.duration_ms, prepared))


class Viewer(Scene):
    def __init__(self, app: App, timeline: Timeline, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._then = leave
        self._timeline = timeline
        self._frames = Frames(self.callbacks, self._frame)
        self._clock_ms: float | None = None  # of the last frame, while it runs
        self._position_ms = 0.0
        self.mode = "replay"
        self.game = timeline.playback.game

    def open(self) -> None:
        app, name = self.app, name_of(self._timeline.replay.rules, self.app.texts)
        by_id("mode-name").textContent = title = app.texts("viewer.title", name=name)
        self._build_bar()
        app.shell.show(Screen.WATCHING)
        app.shell.announce(title)
        game = self._timeline.playback.game
        self._view = BoardView(by_id("stage"), game, app.texts, app.appearance())
        self.callbacks.at_close(self._view.close)
        self.resume()

    def _build_bar(self) -> None:
        texts, replay = self.app.texts, self._timeline.replay
        self._toggle = self._button("pause", self.confirm, symbol="pause")
        self._play_on = self._button("play_on", self._take_over)
        close = self._button("close", self._leave)
        close.dataset.back = ""
        last_ms = -(-replay.duration_ms // SEEK_STEP_MS) * SEEK_STEP_MS
        self._slider = make(
            "input", type="range", max=last_ms, step=SEEK_STEP_MS, aria_label=texts("viewer.seek")
        )
        labels = {str(s): f"{texts.number(s, len(str(s)[2:]))}×" for s in SPEEDS}
        self._speed = select("speed", labels, "1")
        self._speed.ariaLabel = texts("viewer.speed")
        self.callbacks.on(self._slider, "input", lambda _: self._seek(int(self._slider.value)))
        by_id("viewer").replaceChildren(
            self._slider,
            make(
                "div",
                self._button("back", lambda: self._step(-1), symbol="left"),
                self._toggle,
                self._button("forward", lambda: self._step(1), symbol="right"),
                self._speed,
            ),
            make(
                "div",
                self._play_on,
                self._button("share", lambda: self._share(replay)),
                close,
            ),
        )

    def _button(self, name: str, action: Callable[[], object], symbol: str = "") -> Element:
        label = self.app.texts(f"viewer.{name}")
        button = make("button", icon(symbol), aria_label=label) if symbol else make("button", label)
        self.callbacks.on(button, "click", lambda _: action())
        return button

    def confirm(self) -> bool:
        self.resume() if self._clock_ms is None else self.pause()
        return True

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if action is Command.PAUSE:
            self.confirm()
        elif action in (Button.LEFT, Button.RIGHT):
            self._step(1 if action is Button.RIGHT else -1)

    def pause(self) -> None:
        self._frames.stop()
        self._set_clock(None)
        self._show(still=True)

    def resume(self) -> None:
        if self._timeline.playback.finished:
            self._seek(0)
        self._set_clock(now())
        self._frames.start()

    def settings_changed(self) -> None:
        self._view.restyle(self.app.appearance())

    def _set_clock(self, at_ms: float | None) -> None:
        self._clock_ms = at_ms
        name = "play" if at_ms is None else "pause"
        self._toggle.replaceChildren(icon(name))
        self._toggle.ariaLabel = self.app.texts(f"viewer.{name}")

    def _frame(self, at_ms: float) -> None:
        playback, speed = self._timeline.playback, float(self._speed.value)
        elapsed = max(0, min(at_ms - (self._clock_ms or at_ms), LONGEST_GAP_MS))
        self._clock_ms, self._position_ms = at_ms, self._position_ms + elapsed * speed
        happened = playback.play_to(int(self._position_ms))
        self._view.notice(happened)
        for sound in sounds_for(happened) if speed <= 1 else ():
            self.app.audio.play(sound)
        self.pause() if playback.finished else self._show(still=False)

    def _show(self, still: bool) -> None:
        game = self._timeline.playback.game
        self._view.draw(still=still)
        self._slider.value = game.time_ms
        self._slider.ariaValueText = self.app.texts.clock(game.time_ms)
        self._play_on.disabled = game.over

    def _seek(self, time_ms: int) -> None:
        self._timeline.seek(time_ms)
        self._moved()

    def _step(self, direction: int) -> None:
        self.pause()
        self._timeline.step(direction)
        self._moved()

    def _moved(self) -> None:
        self.game = game = self._timeline.playback.game
        self._position_ms = game.time_ms
        self._view.follow(game)
        self._show(still=True)

    def _share(self, replay: Replay) -> None:
        self.pause()
        open_share_dialog(replay, self.app.texts)

    def _take_over(self) -> None:
        links.drop_fragment()
        timeline = self._timeline
        self.app.play(practice(timeline.replay, self.app.texts), [timeline.playback.game.copy()])

    def _leave(self) -> None:
        links.drop_fragment()
        self._then()
