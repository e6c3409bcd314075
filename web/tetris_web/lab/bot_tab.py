"""The Bot tab: watch one game, score ten, or play against it. The bot itself is in a worker."""

from __future__ import annotations

import random

from tetris import Game, Handling, Placement, Rules
from tetris.game.view import View
from tetris.rules.handling import Taps
from tetris.session import BotPlayer, Happened, Pace, Round

from ..app.modes.bots.remote import MOVE_SECONDS, Failure, RemoteBot
from ..app.shell.tasks import Tasks
from ..app.shell.texts import Texts
from ..binding.driver import Driver
from .duel import Duel
from .panes import BoardPane, Console, LabActivity

SEEDS = range(1, 11)
SCORED_PIECES = 250
# A piece waits for a slow bot, even on a high stack, so its games are those of `bots.play`.
RULES = Rules.preset("marathon").unhurried()


class BotTab:
    def __init__(
        self, tasks: Tasks, board: BoardPane, console: Console, texts: Texts, handling: Handling
    ) -> None:
        self._now, self._board, self._console, self._texts = tasks.now, board, console, texts
        self._tasks, self._handling = tasks, handling
        self._bot = RemoteBot(tasks, self._moved, self._failed, console.write)
        self._duel: Duel | None = None
        self._piece_ms = 0
        self._draft = self._source = ""  # as it is now, and as it was when the run began
        self._scored: list[Game] = []

    def open(self, text: str) -> None:
        self._draft = text
        self._deal(SEEDS[0])
        self._console.say("bot")

    def edited(self, text: str) -> None:
        self._draft = text

    def close(self) -> None:
        if self._duel:
            self._duel.close()
        self._duel = None
        self._bot.cancel()
        self._rest()

    def run(self) -> None:
        self._begin(LabActivity.RUNNING, random.randrange(10_000))

    def score(self) -> None:
        self._begin(LabActivity.SCORING, SEEDS[0])

    def play(self) -> None:
        """Start a match against the bot. A paused one goes on, unless the bot has been edited."""
        if not self._duel or self._duel.over or self._duel.source != self._draft:
            self.close()
            self._console.clear()
            self._duel = Duel(
                self._tasks,
                self._board,
                self._console,
                self._failed,
                source=self._draft,
                piece_ms=self._piece_ms,
                handling=self._handling,
            )
        self._duel.play()

    def stop(self) -> None:
        self.close()
        self._console.say("stopped")

    def set_speed(self, piece_ms: int) -> None:
        """Set the bot's time for a piece. With 0, it plays as fast as it can think."""
        self._piece_ms = piece_ms
        if self._duel:
            self._duel.set_speed(piece_ms)

    @property
    def _scoring(self) -> bool:
        return self._board.activity is LabActivity.SCORING

    def _begin(self, activity: LabActivity, seed: int) -> None:
        self.close()
        self._source, self._scored = self._draft, []
        self._board.set_activity(activity)
        self._console.clear()
        self._console.say("starting")
        self._play(seed)

    def _rest(self) -> None:
        self._board.set_activity(LabActivity.READY)
        self._driver.pause(self._now())

    def _deal(self, seed: int) -> None:
        self._player = BotPlayer(Game(RULES, seed), self._ask, Pace(0))
        self._driver = Driver(Round(self._player))
        self._board.show(self._driver)
        self._driver.listeners.append(self._happened)

    def _play(self, seed: int) -> None:
        self._deal(seed)
        self._bot.load({"source": self._source})
        self._player.ask()

    def _ask(self, view: View) -> None:
        if self._board.activity is not LabActivity.READY and not self._is_scored():
            self._bot.ask(view)

    def _moved(self, choice: Placement, route: Taps) -> None:
        game, piece_ms = self._player.game, 0 if self._scoring else self._piece_ms
        if game.pieces == 0 and self._scoring:
            self._console.say("scoring", number=len(self._scored) + 1, count=len(SEEDS))
        elif game.pieces == 0:
            self._console.say("running", seed=game.seed)
        self._board.set_effects(bool(piece_ms))
        self._player.pace = Pace(piece_ms, press_ms=piece_ms, row_ms=piece_ms)
        self._player.answer(choice, route)
        self._driver.start(self._now())  # at the first move, so that loading is not on its clock
        self._driver.tick(self._now())

    def _failed(self, failure: Failure) -> None:
        problem = failure.problem
        if self._duel and not failure.is_the_bots:
            problem = "broken_in_duel"
            self._duel.close()  # which pauses it
        else:
            self.close()
        self._console.write(failure.details)
        message = self._texts(f"lab.problem.{problem}", seconds=MOVE_SECONDS)
        self._console.complain(message, failure.line)

    def _is_scored(self) -> bool:
        game = self._player.game
        return self._scoring and (game.over or game.pieces >= SCORED_PIECES)

    def _happened(self, happened: Happened) -> None:
        game = self._player.game
        if not happened:
            return
        if self._is_scored():
            self._record(game)
        elif game.over:
            self._rest()
            self._console.say("over", count=game.pieces, score=self._texts.number(game.score))

    def _record(self, game: Game) -> None:
        self._scored.append(game)
        self._console.show_scores(self._scored)
        if len(self._scored) < len(SEEDS):
            self._play(SEEDS[len(self._scored)])
            return
        self._rest()
        mean = sum(each.score for each in self._scored) / len(SEEDS)
        self._console.say("scored", score=self._texts.number(mean), pieces=SCORED_PIECES)
