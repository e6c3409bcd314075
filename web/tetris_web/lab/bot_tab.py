"""The Bot tab: watch one game, or score ten. The bot is in a worker, and only its taps arrive."""

from __future__ import annotations

import random

from tetris import Button, Game

from ..app.browser.callbacks import Callbacks
from ..app.browser.dom import by_id
from ..app.browser.timing import Frames, now
from .bench import Bench
from .console import Console
from .remote import RemoteBot
from .runner import new_game

SEEDS = range(1, 11)
SCORED_PIECES = 250


class BotTab:
    def __init__(self, callbacks: Callbacks, bench: Bench, console: Console) -> None:
        self._bench, self._console = bench, console
        self._bot = RemoteBot(callbacks, console, self._moved, self._rest)
        self._frames = Frames(callbacks, self._frame)
        self._speed = by_id("speed")  # its value is milliseconds for a piece
        self._draft = self._source = ""  # as it is now, and as it was when the run began
        self._taps: list[Button] = []  # of the move on show
        self._tap_count = 0
        self._move_began_ms = 0.0
        self._scored: list[Game] = []
        callbacks.on_click("run", self.run)
        callbacks.on_click("score", self._score)
        callbacks.on_click("stop", self._stop)

    def open(self, text: str) -> None:
        self._draft = text
        self._bench.show(new_game(SEEDS[0]))
        self._console.say("bot")

    def edited(self, text: str) -> None:
        self._draft = text

    def close(self) -> None:
        self._bot.cancel()
        self._rest()

    def run(self) -> None:
        self._begin("running", random.randrange(10_000))

    def _score(self) -> None:
        self._begin("scoring", SEEDS[0])

    def _stop(self) -> None:
        self.close()
        self._console.say("stopped")
        by_id("run").focus()

    def _begin(self, activity: str, seed: int) -> None:
        self.close()
        self._source, self._scored = self._draft, []
        self._bench.doing = activity
        by_id("stop").disabled = False
        self._console.clear()
        self._console.say("starting")
        self._deal(seed)
        self._frames.start()

    def _rest(self) -> None:
        self._frames.stop()
        self._taps = []
        self._bench.doing = "ready"
        self._bench.view.follow(self._bench.game)
        by_id("stop").disabled = True

    def _deal(self, seed: int) -> None:
        self._bench.show(new_game(seed))
        self._bot.start_game(self._source, seed)

    def _moved(self, taps: list[Button]) -> None:
        game, scoring = self._bench.game, self._bench.doing == "scoring"
        if game.pieces == 0 and scoring:
            self._console.say("scoring", number=len(self._scored) + 1, count=len(SEEDS))
        elif game.pieces == 0:
            self._console.say("running", seed=game.seed)
        self._taps, self._tap_count, self._move_began_ms = taps, len(taps), now()
        while scoring and self._taps:
            self._tap(effects=False)

    def _frame(self, _: float) -> None:
        piece_ms = int(self._speed.value)
        left = 1 - (now() - self._move_began_ms) / piece_ms if piece_ms else 0
        while self._taps and len(self._taps) - 1 >= left * self._tap_count:
            self._tap(effects=bool(piece_ms))
        if self._bench.doing == "scoring" or not piece_ms:
            self._bench.view.follow(self._bench.game)
        else:
            self._bench.view.draw(still=True)

    def _tap(self, *, effects: bool) -> None:
        game, button = self._bench.game, self._taps.pop(0)
        pieces = game.pieces
        happened = game.press(button) + game.release(button)
        if effects:
            self._bench.view.notice(happened)
        if game.pieces > pieces or game.over:
            self._taps = []  # a very long tuck can lock early
            self._placed(game)

    def _placed(self, game: Game) -> None:
        if self._bench.doing == "scoring" and (game.over or game.pieces >= SCORED_PIECES):
            self._record(game)
        elif game.over:
            self._rest()
            self._console.say_over(game)
        else:
            self._bot.next_move()

    def _record(self, game: Game) -> None:
        self._scored.append(game)
        self._console.show_scores(self._scored)
        if len(self._scored) < len(SEEDS):
            self._deal(SEEDS[len(self._scored)])
            return
        self._rest()
        mean = sum(each.score for each in self._scored) / len(SEEDS)
        self._console.say("scored", score=self._console.texts.number(mean), pieces=SCORED_PIECES)
