"""One player's game of a mode: saved as it goes, and ranked when it ends."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

import js

from tetris import Game, events
from tetris.events import Ending

from ..actions import Action, Command
from ..app import App
from ..browser.dom import by_id
from ..browser.touchpad import vibrate
from ..modes import PRACTICE, Setup
from ..play import Play
from ..shell import IN_PLAY, Screen
from ..stored.records import Record
from ..view.board import BoardView
from .round import Round

if TYPE_CHECKING:
    from ..bots.hints import Hints

# Pausing and leaving always save; this is for a crash. Long games cost more, so save less often.
SAVE_EVERY_MS = 3000
SAVE_EVERY_SHARE = 0.02
CLEAR_BUZZ_MS = 25


class Solo(Round):
    """It carries on with the first of `games`, or with none begins a new one."""

    game: Game

    def __init__(self, app: App, setup: Setup, games: Sequence[Game], paused: bool) -> None:
        super().__init__(app)
        self.setup = setup
        self.mode = setup.mode
        self.game = games[0] if games else self.new_game()
        self._is_new = not games
        self._paused = paused
        self._hints: Hints | None = None
        self._told = (self.game.score, self.game.lines)
        self._saved_at_ms = self.game.time_ms

    def new_game(self) -> Game:
        seed = random.getrandbits(32) if self.setup.seed is None else self.setup.seed
        return Game(self.setup.rules, seed, handling=self.app.settings.handling)

    def open(self) -> None:
        self._remember_mode()
        self.set_stage(self.setup.name)
        by_id("finish").hidden = self.game.rules.top_out
        self.callbacks.on_click("finish", self.finish)
        self.mount()
        if self._is_new:
            self.app.host.tell("start", mode=self.mode, seed=self.game.seed)
        if any(game.over for game in self.games()):
            self.finish()
            return
        if not self._paused:
            self.save()
        self.begin(countdown=self.wants_countdown(), paused=self._paused)

    def mount(self) -> None:
        app, game, table = self.app, self.game, self.setup.table
        best = app.records.top(table) if table and game.rules.goal.lines else []
        splits = best[0].splits_ms if best else ()
        view = BoardView(by_id("stage"), game, app.texts, app.appearance(), splits)
        self.plays.append(Play(self.callbacks, game, view, app.audio, self.happened))

    def games(self) -> list[Game]:
        return [self.game]

    def wants_countdown(self) -> bool:
        return self.game.rules.goal.is_timed or not self._is_new

    def restart(self) -> None:
        self.app.play(self.setup if self.mode == PRACTICE else self.app.setup(self.mode))

    def pause(self) -> None:
        was_playing = self.app.shell.screen in IN_PLAY
        super().pause()
        if was_playing and self.app.shell.screen is Screen.PAUSED:
            self.save()

    def help_out(self, command: Action, at_ms: float) -> None:
        if command is Command.UNDO:
            self.plays[0].driver.undo(at_ms)
        elif command is Command.HINT and self.game.rules.undo:
            self.hint()

    def hint(self) -> None:
        from ..bots.hints import Hints

        if not self._hints:
            show = self.plays[0].show_hint
            self._hints = Hints(self.callbacks, self.game, show, self._hints_failed)
            self.app.shell.notify(self.app.texts("game.first_hint"))
        self._hints.request()

    def save(self) -> None:
        self._saved_at_ms = self.game.time_ms
        self.app.saves.keep(self.setup.slot, *self.games())

    def happened(self, happened: list[events.Event]) -> None:
        app, game = self.app, self.game
        if app.shell.screen is Screen.OVER:
            return
        if self._told != (game.score, game.lines):
            if game.lines > self._told[1] and app.settings.vibration:
                vibrate(CLEAR_BUZZ_MS)
            self._told = (game.score, game.lines)
            app.host.tell("score", score=game.score, lines=game.lines, level=game.level)
        for event in happened:
            if isinstance(event, events.LevelUp):
                app.shell.announce(f"{app.texts('board.level')} {event.level}")
            elif self._hints and isinstance(event, events.Spawned):
                self._hints.piece_changed()
        if game.over:
            self.finish()
        elif game.time_ms - self._saved_at_ms > SAVE_EVERY_MS + SAVE_EVERY_SHARE * game.time_ms:
            self.save()

    def finish(self) -> None:
        app, game = self.app, self.game
        self.end()
        replay = game.replay().encode()
        app.saves.forget(self.setup.slot)  # first, to leave room for the record
        app.shell.announce(self.show_result(replay))
        totals = {"score": game.score, "lines": game.lines, "level": game.level}
        app.host.tell("gameover", **totals, time=game.time_ms, replay=replay)

    def show_result(self, replay: str) -> str:
        """Rank the game and fill in the result card. Returns what the card says in brief."""
        from .result import Result

        game, table = self.game, self.setup.table
        race, place = game.rules.goal.is_race, None
        if table and (game.ending is Ending.GOAL if race else game.score):
            place = self.rank(table, replay, race)
        return Result(self.callbacks, self.app).show_game(game, self.setup, place)

    def rank(self, table: str, replay: str, race: bool) -> int | None:
        game, splits = self.game, self.game.line_times_ms
        record = Record(race, game.score, game.lines, game.time_ms, js.Date.now(), splits, replay)
        return self.app.records.add(table, record)

    def _remember_mode(self) -> None:
        """So that a reload, or the next visit, comes back to this game."""
        app, mode = self.app, self.setup.mode
        if app.address.mode not in (None, mode):
            own = dict.fromkeys(app.address.rule_options)  # they were for the other mode
            app.change_address(**own, mode=None if mode == PRACTICE else mode)
        if app.settings.last_mode != mode:
            app.preferences.change(last_mode=mode)

    def _hints_failed(self, problem: str) -> None:
        self._hints = None
        self.app.shell.notify(self.app.texts("versus.no_bot", reason=problem))
