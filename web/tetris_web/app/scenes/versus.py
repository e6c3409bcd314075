"""Two boards, each sending garbage to the other: against a bot, or a second person."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from tetris import Game
from tetris.session import Person, Player

from ..bots.failures import explained
from ..bots.opponent import Opponent
from ..bots.remote import Failure
from ..known_rules import rules_of
from ..opponents import opponent_name, read_opponent
from ..stored.settings import HUMAN, PAIR_KEYS
from . import result
from .scene import Bindings, Screen
from .solo import Solo


class Versus(Solo):
    """Both games have the same seed, and so the same pieces. `game` is the left one."""

    _opponent: Opponent | None = None
    _right_keys: Collection[str] = ()
    _fault = ""  # of the bot's own, which ended the match

    @property
    def two_people(self) -> bool:
        return self.setup.opponent == HUMAN

    @property
    def shared_keys(self) -> list[Bindings]:
        """For two people at one keyboard: the left player's, then the right's."""
        return [self._preferences.now.actions("pair", side) for side in PAIR_KEYS]

    @property
    def bot_name(self) -> str:
        name = read_opponent(self.setup.opponent)[0]
        return self._texts("versus.bot") if name.isdecimal() else opponent_name(name, self._texts)

    @property
    def counts_down(self) -> bool:
        return True

    def bindings(self, own: Bindings) -> Bindings:
        if not self.two_people:
            return own
        left, right = self.shared_keys
        taken = {code for keys in (left, right) for codes in keys.values() for code in codes}
        return {
            action: [*left[action], *right[action]]
            if action in left
            else [code for code in codes if code not in taken]
            for action, codes in own.items()
        }

    def _rivals(self, saved: Sequence[Game]) -> list[Player]:
        # A bot's pieces wait where they come in, however long it thinks.
        rules = rules_of(
            self.game.rules.recipe, gravity=self.two_people and self.game.rules.gravity
        )
        game = saved[0] if saved else Game(rules, self.game.seed)
        if self.two_people:
            return [Person(game)]
        bot = self.setup.opponent
        self._opponent = Opponent(self._scheduler, game, bot, self._catch_up, self._bot_failed)
        return [self._opponent.player]

    def _side_of(self, source: str) -> int:
        """The first gamepad is the right player's, so that one pad and the keys make a pair."""
        if not self.two_people:
            return 0
        kind, _, rest = source.partition(" ")
        if kind == "pad":
            return 1 - int(rest.split()[0]) % 2
        return int(source in self._right_keys)

    def _start(self, countdown: bool) -> None:
        if self.setup.opponent_is_gone:
            self._notify(self._texts("bot_failure.gone"))
            self.changed()
            return
        self._right_keys = {code for codes in self.shared_keys[1].values() for code in codes}
        if self._opponent:
            self._opponent.wake()  # it gets the countdown in which to start
        super()._start(countdown)

    def _card(self) -> result.Card:
        texts, winner = self._texts, self.round.match.winner
        if self._fault:
            return result.Card(self.setup.name, texts("bot_fault.headline"), self._fault)
        outcomes = ("left_wins", "right_wins") if self.two_people else ("won", "lost")
        headline = texts("versus.draw" if winner is None else f"versus.{outcomes[winner]}")
        return self._with_figures(result.Card(self.setup.name, headline, ""))

    def _catch_up(self) -> None:
        if self.waits_for_bot and all(player.ready for player in self.round.players):
            self.pause()  # and count down again, since the player may have looked away
            self.resume()
        self.driver.tick(self._scheduler.now())

    def _bot_failed(self, failure: Failure) -> None:
        self.pause()  # and resuming tries again, unless the bot itself is at fault
        if self.screen is Screen.OVER:
            return
        if failure.is_the_bots:
            self._fault = explained(failure, self._texts)
            self.finish()
        else:
            self._notify(explained(failure, self._texts))
