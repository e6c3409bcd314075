"""One player's game of a mode: saved as it goes, and ranked when it ends."""

from __future__ import annotations

import random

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
from ..stored.records import MAX_SPLITS, Record
from ..view.board import BoardView
from .round import Round

# Pausing and leaving always save; this is for a crash. Long games cost more, so save less often.
SAVE_EVERY_MS = 3000
SAVE_EVERY_SHARE = 0.02
CLEAR_BUZZ_MS = 25


class Solo(Round):
    game: Game

    def __init__(self, app: App, setup: Setup, game: Game | None, paused: bool) -> None:
        super().__init__(app)
        self._setup = setup
        self._is_new = game is None
        self._paused = paused
        seed = random.getrandbits(32) if setup.seed is None else setup.seed
        self.mode = setup.mode
        self.game = game or Game(setup.rules, seed, handling=app.settings.handling)
        self._told = (self.game.score, self.game.lines)
        self._saved_at_ms = self.game.time_ms

    def open(self) -> None:
        app, game, setup = self.app, self.game, self._setup
        self._remember_mode()
        self.set_stage(setup.name)
        by_id("finish").hidden = game.rules.top_out
        self.callbacks.on_click("finish", self._finish)
        self.callbacks.at_close(lambda: setattr(by_id("finish"), "hidden", True))

        best = app.records.top(setup.table) if setup.table and game.rules.goal.lines else []
        splits = best[0].splits_ms if best else ()
        view = BoardView(by_id("stage"), game, app.texts, app.appearance(), splits)
        self.plays.append(Play(self.callbacks, game, view, app.audio, self._happened))
        if self._is_new:
            app.host.tell("start", mode=setup.mode, seed=game.seed)
        if game.over:
            self._finish()
            return
        if not self._paused:
            self._save()
        self.begin(countdown=game.rules.goal.is_timed or not self._is_new, paused=self._paused)

    def restart(self) -> None:
        self.app.play(self._setup if self.mode == PRACTICE else self.app.setup(self.mode))

    def pause(self) -> None:
        was_playing = self.app.shell.screen in IN_PLAY
        super().pause()
        if was_playing and not self.game.over:
            self._save()

    def help_out(self, command: Action, at_ms: float) -> None:
        if command is Command.UNDO:
            self.plays[0].driver.undo(at_ms)

    def _remember_mode(self) -> None:
        """So that a reload, or the next visit, comes back to this game."""
        app, mode = self.app, self._setup.mode
        if app.address.mode not in (None, mode):
            own = dict.fromkeys(app.address.rule_options)  # they were for the other mode
            app.change_address(**own, mode=None if mode == PRACTICE else mode)
        if app.settings.last_mode != mode:
            app.preferences.change(last_mode=mode)

    def _save(self) -> None:
        self._saved_at_ms = self.game.time_ms
        self.app.saves.keep(self._setup.slot, self.game)

    def _happened(self, happened: list[events.Event]) -> None:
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
        if game.over:
            self._finish()
        elif game.time_ms - self._saved_at_ms > SAVE_EVERY_MS + SAVE_EVERY_SHARE * game.time_ms:
            self._save()

    def _finish(self) -> None:
        from .result import Result

        app, game = self.app, self.game
        replay = game.replay().encode()
        app.saves.forget(self._setup.slot)  # first, to leave room for the record
        place = self._rank(replay)
        self.end(Result(self.callbacks, app).show_game(game, self._setup, place))
        totals = {"score": game.score, "lines": game.lines, "level": game.level}
        app.host.tell("gameover", **totals, time=game.time_ms, replay=replay)

    def _rank(self, replay: str) -> int | None:
        game, table = self.game, self._setup.table
        race = game.rules.goal.is_race
        if not table or not (game.ending is Ending.GOAL if race else game.score):
            return None
        splits = game.line_times_ms[:MAX_SPLITS] if race else ()
        record = Record(race, game.score, game.lines, game.time_ms, js.Date.now(), splits, replay)
        return self.app.records.add(table, record)
