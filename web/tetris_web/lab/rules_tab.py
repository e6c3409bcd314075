"""The Rules tab: the board follows the text, and its game runs while the board has the focus."""

from __future__ import annotations

import random

from tetris import Game, Handling, Rules, RulesError
from tetris.events import Ending
from tetris.session import Happened, Person, Round

from ..app.shell.tasks import Tasks
from ..app.shell.texts import Texts
from ..binding.driver import Driver
from .board_input import pause
from .mistakes import describe, line_of
from .panes import BoardPane, Console, LabActivity

TYPING_PAUSE_MS = 400
ENDINGS: dict[Ending | None, str] = {Ending.GOAL: "won", Ending.TIME_UP: "time_up"}


class RulesTab:
    def __init__(
        self, tasks: Tasks, board: BoardPane, console: Console, texts: Texts, handling: Handling
    ) -> None:
        self._now, self._board, self._console = tasks.now, board, console
        self._texts, self._handling = texts, handling
        self._draft = ""
        self._rules = Rules.preset("marathon")  # the last that were sound
        self._tasks = tasks
        self._is_open = False

    def open(self, text: str) -> None:
        self._draft, self._is_open = text, True
        self._deal()
        self._read()

    def edited(self, text: str) -> None:
        self._draft = text
        self._tasks.after(TYPING_PAUSE_MS, self._read)

    def close(self) -> None:
        self.pause()
        self._tasks.cancel(self._read)
        self._is_open = False

    def run(self, *, afresh: bool = False) -> None:
        if not self._is_open or self._playing or not self._read():
            return
        if afresh or self._driver.game.over:
            self._deal()
        self._board.set_activity(LabActivity.PLAYING)
        self._driver.start(self._now())

    play = run

    def pause(self) -> None:
        pause(self._board, self._now())

    @property
    def _playing(self) -> bool:
        return self._board.activity is LabActivity.PLAYING

    def _read(self) -> bool:
        self._tasks.cancel(self._read)
        try:
            rules = Rules.from_toml(self._draft)
        except RulesError as error:
            self._console.complain(describe(error, self._texts), line_of(error, self._draft))
            return False
        self._console.say("rules")
        if rules != self._rules:
            self._rules = rules
            self._deal()
        return True

    def _deal(self) -> None:
        game = Game(self._rules, random.randrange(10_000), handling=self._handling)
        self._driver = Driver(Round(Person(game)))
        self._board.show(self._driver)
        self._driver.listeners.append(self._happened)

    def _happened(self, happened: Happened) -> None:
        game = self._driver.game
        if game.over and self._playing:
            self.pause()
            status = ENDINGS.get(game.ending, "over")
            self._console.say(status, count=game.pieces, score=self._texts.number(game.score))
