"""Two boards, each sending garbage to the other: against a bot, or a second person."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from tetris import Button, Game, events

from ..actions import TWO_PLAYER_KEYS, Action, Command
from ..app import App
from ..bots.hints import THINKER
from ..bots.questions import Hands
from ..browser.dom import Element, by_id, make
from ..browser.worker import Worker
from ..modes import HUMAN, Setup
from ..play import Play
from ..shell import Screen
from ..view.board import BoardView
from .result import Result
from .solo import Solo

FIGURES = ("attack", "lines", "time")
LEGEND = (
    ("legend.move", Button.LEFT, Button.RIGHT),
    ("legend.turn", Button.ROTATE_CCW, Button.ROTATE_CW),
    ("action.SOFT_DROP", Button.SOFT_DROP),
    ("action.HARD_DROP", Button.HARD_DROP),
    ("action.HOLD", Button.HOLD),
)


class Versus(Solo):
    """Both games have the same seed, and so the same pieces. `game` is the left one."""

    rival: Game

    def __init__(self, app: App, setup: Setup, games: Sequence[Game], paused: bool) -> None:
        super().__init__(app, setup, games, paused)
        self._people = setup.choice == HUMAN
        self._hands: Hands | None = None
        if len(games) == 2:
            self.rival = games[1]
        else:
            # A bot's routes start from where a piece comes in, so its pieces wait there.
            rules = self.game.rules.changed(gravity=self._people and self.game.rules.gravity)
            self.rival = Game(rules, self.game.seed)

    @property
    def bindings(self) -> Mapping[Action, Sequence[str]]:
        own = super().bindings
        if not self._people:
            return own
        commands: dict[Action, Sequence[str]] = {command: own[command] for command in Command}
        return commands | {b: [keys[b] for keys in TWO_PLAYER_KEYS] for b in Button}

    def mount(self) -> None:
        app, stage = self.app, by_id("stage")
        stage.className = "two-people" if self._people else "two"
        self.callbacks.at_close(lambda: stage.removeAttribute("class"))
        for side, game in enumerate((self.game, self.rival)):
            view = BoardView(self._seat(side), game, app.texts, app.appearance(), figures=FIGURES)
            audio = app.audio if self._people or not side else None
            self.plays.append(Play(self.callbacks, game, view, audio, partial(self._played, side)))
        if not self._people:
            self.plays[1].view.effects.shows_landings = False  # the player's frames come first
            self.plays[1].bot = self._move_bot

    def resume(self) -> None:
        if not self._people and not self._hands:  # it gets the countdown in which to start
            worker = Worker(self.callbacks, THINKER, self._answered, self._bot_failed)
            self._hands = Hands(self.rival, int(self.setup.choice), worker.send)
        super().resume()

    def play_for(self, source: str) -> Play:
        """The first gamepad is the right player's, so that one pad and the keys make a pair."""
        kind, _, rest = source.partition(" ")
        on_the_right = int(rest.split()[0]) % 2 == 0 if kind == "pad" else False
        on_the_right |= source in TWO_PLAYER_KEYS[1].values()
        return self.plays[self._people and on_the_right]

    def games(self) -> list[Game]:
        return [self.game, self.rival]

    def wants_countdown(self) -> bool:
        return True

    def show_result(self, replay: str) -> str:
        texts, won, table = self.app.texts, not self.game.over, self.setup.table
        place = self.rank(table, replay, race=True) if won and table else None
        outcomes = ("right_wins", "left_wins") if self._people else ("lost", "won")
        result = Result(self.callbacks, self.app)
        headline = texts(f"versus.{outcomes[won]}")
        return result.show(self.game, self.setup.name, headline, result.place_note(place))

    def _seat(self, side: int) -> Element:
        texts, board = self.app.texts, make("div")
        if self._people:
            keys = TWO_PLAYER_KEYS[side]
            entries = (
                make(
                    "div",
                    make("dt", texts(name)),
                    make("dd", *(make("kbd", self.app.key_label(keys[b])) for b in buttons)),
                )
                for name, *buttons in LEGEND
            )
            caption = make("dl", *entries, class_="legend")
        else:
            caption = make("p", texts("versus.bot" if side else "versus.you"), class_="label")
        seat = make("div", board, caption, class_="seat")
        by_id("stage").append(seat)
        self.callbacks.at_close(lambda: seat.remove())
        return board

    def _played(self, side: int, happened: list[events.Event]) -> None:
        other = self.plays[1 - side]
        for event in happened:
            if isinstance(event, events.Locked) and event.sent:
                other.driver.report(other.game.receive(event.sent))
        if not side:
            self.happened(happened)
        elif self.rival.over and self.app.shell.screen is not Screen.OVER:
            self.finish()

    def _move_bot(self, at_ms: float) -> int:
        if not self._hands or self.app.shell.screen is not Screen.PLAYING:
            return 0
        return self._hands.tick(lambda button: self.plays[1].driver.tap(button, at_ms))

    def _answered(self, answer: dict[str, object]) -> None:
        if self._hands:
            self._hands.heard(answer)
            self.plays[1].frames.wake()

    def _bot_failed(self, problem: str) -> None:
        self._hands = None  # so that resuming tries again
        self.pause()
        self.app.shell.notify(self.app.texts("versus.no_bot", reason=problem))
