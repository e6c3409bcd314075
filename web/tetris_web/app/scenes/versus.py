"""Two boards, each sending garbage to the other: against a bot, or a second person."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from tetris import Game, Review
from tetris.session import Person, Player

from ..bots.failures import explained
from ..bots.opponent import Opponent
from ..bots.remote import Failure
from ..known_rules import rules_of
from ..library import Standing
from ..modes import Setup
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
    def name(self) -> str:
        series = self._texts("versus.first_to", goal=self.setup.first_to)
        return f"{series} · {self.setup.name}" if self.is_series else self.setup.name

    @property
    def names(self) -> list[str]:
        return [self._texts("versus.you"), self.bot_name]

    @property
    def is_series(self) -> bool:
        return self.setup.first_to > 1

    @property
    def tallies(self) -> list[str]:
        """Beside each board, with its own wins first."""
        left, right = self.setup.wins
        return [f"{left}–{right}", f"{right}–{left}"]

    @property
    def _wins_after(self) -> tuple[int, int]:
        (left, right), winner = self.setup.wins, self.round.match.winner
        return left + (winner == 0), right + (winner == 1)

    @property
    def _next_game(self) -> Setup | None:
        """Of the series, unless that is decided."""
        goes_on = self.is_series and not self._fault and max(self._wins_after) < self.setup.first_to
        return self.setup._replace(wins=self._wins_after) if goes_on else None

    @property
    def counts_down(self) -> bool:
        return True

    @property
    def is_long(self) -> bool:
        """Between two games of a match, what is saved is the tally."""
        return self.screen is Screen.OVER or super().is_long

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

    def restart(self) -> None:
        """Restart this game, and keep the tally. From a result, give up the match for another."""
        self.pause()
        if self.screen is Screen.OVER or not any(self.setup.wins):
            super().restart()
        else:
            self._give_up()
            self.go.play(self.setup)

    def _rivals(self, saved: Sequence[Game]) -> list[Player]:
        game = saved[0] if saved else self._rivals_game(self.game)
        if self.two_people:
            return [Person(game)]
        bot = self.setup.opponent
        self._opponent = Opponent(self._scheduler, game, bot, self._catch_up, self._bot_failed)
        return [self._opponent.player]

    def _rivals_game(self, own: Game) -> Game:
        """A bot's pieces wait where they come in, however long it thinks."""
        rules = rules_of(own.rules.recipe, gravity=self.two_people and own.rules.gravity)
        return Game(rules, own.seed)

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
        card = result.Card(self.setup.name, headline, "")
        if self.is_series:
            card = card._replace(heading=headline, headline="–".join(map(str, self._wins_after)))
            card = card._replace(note=self._series_note(winner), again_label=texts("versus.anew"))
        if self._next_game:
            card = card._replace(next=self._play_next, next_label=texts("versus.next"))
        return self._with_figures(card)

    def _series_note(self, winner: int | None) -> str:
        if self._next_game or winner is None:
            return self._texts("versus.first_to", goal=self.setup.first_to)
        outcomes = ("left", "right") if self.two_people else ("won", "lost")
        return self._texts(f"series.{outcomes[winner]}")

    def _ranked(self, card: result.Card, standing: Standing) -> result.Card:
        ranked = super()._ranked(card, standing)
        if standing.place and card.note:  # which is about the series, and stays
            return ranked._replace(
                note=card.note, margin=f"{ranked.note} · {ranked.margin}".strip(" ·")
            )
        return ranked

    def _with_figures(self, card: result.Card, review: Review | None = None) -> result.Card:
        texts, card = self._texts, super()._with_figures(card, review)
        rates = (texts.number(60_000 * g.attack / max(1, g.time_ms), 1) for g in self.games)
        both = {
            texts("versus.attack"): " / ".join(rates),
            texts("versus.dug"): " / ".join(str(game.garbage_cleared) for game in self.games),
        }
        return card._replace(figures={**both, **card.figures})

    def _end(self) -> None:
        """The next game is saved at once, so that the tally outlasts a reload."""
        super()._end()
        if setup := self._next_game:
            game = setup.new_game(self._preferences.now.handling)
            self.autosave.setup = setup
            self.autosave.keep([game, self._rivals_game(game)])

    def _play_next(self) -> None:
        if self.autosave.save and self.autosave.is_stale:
            self.go.restore(self.autosave.save)
        elif setup := self._next_game:
            self.autosave.discard()
            self.go.play(setup)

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
