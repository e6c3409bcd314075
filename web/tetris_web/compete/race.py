"""A challenge in play: the player's game beside a recorded one. Neither touches the other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from tetris import Game
from tetris.events import Ending
from tetris.replay.playback import SLICE_STEPS
from tetris.replay.timeline import Timeline
from tetris.session import Player, Recording

from ..app.library import Standing
from ..app.scenes import result
from ..app.scenes.solo import Solo
from .challenge import Challenge, details, merit, result_of


class Ghost(Recording):
    """However its own game ends, the race is over only when the `person`'s is."""

    def __init__(self, timeline: Timeline, person: Game) -> None:
        self.timeline, self._person, self.ready = timeline, person, True
        self.game = timeline.playback.game

    @property
    def finished(self) -> bool:
        return self._person.over

    @property
    def quiet_ms(self) -> int | None:
        return None if self.timeline.playback.finished else super().quiet_ms


class Race(Solo):
    def against(self, challenge: Challenge) -> Self:
        """Before it opens. The challenge's timeline is prepared, so it is quick to wind."""
        self._challenge, self._ghost.timeline = challenge, challenge.timeline
        self._ghost.seek(self.game.time_ms, SLICE_STEPS)
        self.mode = self.setup.mode.lstrip("@")
        return self

    def _rivals(self, saved: Sequence[Game]) -> list[Player]:
        assert self.setup.rival
        self._ghost = Ghost(Timeline(self.setup.rival), self.game)
        return [self._ghost]

    def details(self) -> dict[str, object]:
        return details(self._ghost.game)

    @property
    def name(self) -> str:
        return f"{self._texts('challenge.beat', result=self._results[1])} · {self.setup.name}"

    @property
    def names(self) -> list[str]:
        return [self._texts("versus.you"), self.setup.against or self._texts("viewer.rival")]

    @property
    def won(self) -> bool:
        """A record does not depend on the rival."""
        return self.game.ending is Ending.GOAL

    @property
    def counts_down(self) -> bool:
        return True

    @property
    def shows_live_figures(self) -> bool:
        return False

    @property
    def _results(self) -> list[str]:
        return [result_of(game, self._texts) for game in (self.game, self._challenge.game)]

    def _card(self) -> result.Card:
        texts, own, other = self._texts, merit(self.game), merit(self._challenge.game)
        verdict = "won" if own > other else "lost" if own < other else "level"
        gap, goal = abs(own[1] - other[1]), self.game.rules.goal
        note = ""
        if gap and own[0] and other[0]:
            note = texts("challenge.by_seconds", amount=texts.number(gap / 1000, 3))
        elif gap and not goal.is_race:
            note = texts("challenge.by_points", amount=texts.number(gap), count=gap)
        card = result.Card(
            self.setup.name,
            texts(f"challenge.{verdict}"),
            note,
            splits=[
                result.Split(*both, "") for both in zip(self.names, self._results, strict=True)
            ],
            challenge_label=texts(
                "result.challenge" if self.setup.races_own else "challenge.send_back"
            ),
        )
        return self._with_figures(card)

    def _ranked(self, card: result.Card, standing: Standing) -> result.Card:
        """The verdict and both results stay, and any record goes under them."""
        unranked = "" if self.setup.ranked else self._texts("challenge.unranked")
        record = super()._ranked(card._replace(note=unranked), standing)
        return card._replace(margin=record.note, is_best=record.is_best, warning=record.warning)
