"""The visitor against their own edit of a bot."""

from __future__ import annotations

import random
from collections.abc import Callable

from tetris import Game, Handling, Rules
from tetris.session import Pace, Person, Phase, Round

from ..app.modes.bots.opponent import Opponent
from ..app.modes.bots.remote import Failure
from ..app.shell.tasks import Tasks
from ..binding.driver import Driver
from .board_input import pause
from .panes import BoardPane, Console, LabActivity

OUTCOMES = {0: "duel_won", 1: "duel_lost", None: "duel_drawn"}
FASTEST_MS = 50


class Duel:
    def __init__(
        self,
        tasks: Tasks,
        board: BoardPane,
        console: Console,
        failed: Callable[[Failure], None],
        *,
        source: str,
        piece_ms: int,
        handling: Handling,
    ) -> None:
        self._now, self._board, self._console = tasks.now, board, console
        self.source = source
        rules, seed = Rules.preset("versus"), random.randrange(10_000)
        self._bot = Opponent(
            tasks,
            Game(rules.changed(gravity=False), seed),
            "draft",
            lambda: self._driver.tick(self._now()),
            failed,
            source=source,
            output=console.write,
        )
        self._driver = Driver(Round(Person(Game(rules, seed, handling=handling)), self._bot.player))
        self._phase = Phase.PAUSED
        self.set_speed(piece_ms)
        board.show(self._driver)
        self._driver.listeners.append(lambda _: self._follow())

    @property
    def over(self) -> bool:
        return self._driver.round.phase is Phase.OVER

    def play(self) -> None:
        self._board.set_activity(LabActivity.PLAYING)
        self._bot.wake()
        self._driver.start(self._now())

    def set_speed(self, piece_ms: int) -> None:
        """Set the bot's pace, from its next piece on."""
        self._bot.player.pace = Pace(max(FASTEST_MS, piece_ms))

    def close(self) -> None:
        pause(self._board, self._now())
        self._bot.close()

    def _follow(self) -> None:
        before, self._phase = self._phase, self._driver.round.phase
        if self._phase is not before:
            outcome = OUTCOMES[self._driver.round.match.winner]
            self._console.say(outcome if self.over else f"duel_{self._phase}")
            if self.over:
                self.close()
