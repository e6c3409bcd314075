"""A Daily in play. Its first attempt is `ranked`, and any other is practice."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from ..app import attempts
from ..app.library import Standing
from ..app.medals import marks_of_par, medal
from ..app.scenes import result
from ..app.scenes.scene import Screen
from ..app.scenes.solo import Solo
from .daily import Dailies, Day, day_played, number_of


class DailyGame(Solo):
    dailies: Dailies
    today: Callable[[], date]
    share_day: Callable[[Day, int, bool], None]  # with the score, and whether that counts
    _standing: Standing | None = None

    @property
    def name(self) -> str:
        name = f"{self.setup.name} {number_of(day_played(self.setup), self._texts)}".strip()
        return name if self.setup.ranked else f"{name} · {self._texts('daily.practice')}"

    def open(self) -> None:
        super().open()
        if self._standing:  # back from watching, which may have cut this short
            self._library.run(self._set_against_par(self._standing))

    @property
    def is_first_attempt(self) -> bool:
        return self.setup.ranked and self.screen is not Screen.OVER

    def _give_up(self) -> bool:
        """End a first attempt that has begun, or one could start again until it went well."""
        has_begun = self.is_first_attempt and attempts.has_begun(self.game.time_ms)
        if not has_begun or self.autosave.is_stale:
            return super()._give_up()
        self._library.run(self._finish_in_history())
        self._notify(self._texts("daily.given_up", score=self._texts.number(self.game.score)))
        return False

    def share(self) -> None:
        async def share() -> None:
            day = await self._day()
            if self.listeners:
                self.share_day(day, self.game.score, self.setup.ranked)

        self._library.run(share())

    def _card(self) -> result.Card:
        setup = self.setup._replace(name=self.name, ranked=True)
        card = result.solo_card(self.game, setup, self._texts)
        return self._with_figures(card._replace(note=""))  # even a score of 0 counts

    def _ranked(self, card: result.Card, standing: Standing) -> result.Card:
        """Other days had other pieces, so it is set against the par and not against them."""
        self._standing = standing
        return super()._ranked(card, standing._replace(place=None, old_best=None))

    async def _rank(self) -> None:
        await super()._rank()
        if self._standing:
            await self._set_against_par(self._standing)

    async def _day(self) -> Day:
        day = await self.dailies.day(self.setup, self.today())
        return await self.dailies.with_par(day, lambda: bool(self.listeners))

    async def _set_against_par(self, standing: Standing) -> None:
        day, texts, line = await self._day(), self._texts, standing.line
        if not self.card:
            return
        if line.ranked and day.first and day.first.id != line.id:  # another tab was first
            self.setup, line = self.setup._replace(ranked=False), line._replace(ranked=False)
            self.card = self.card._replace(heading=self._card().heading)
            await self._library.history.amend(line, ranked=False)
        won = medal(line, marks_of_par(day.par)) if line.ranked else ""
        words = [texts(f"medal.{won}")] if won else []
        words += [texts("daily.of_par", percent=100 * line.score // day.par)] if day.par else []
        more = [texts("daily.par", par=texts.number(day.par))] if day.par else []
        if line.ranked and day.streak_then:
            more.append(texts("daily.streak", count=day.streak_then))
        elif day.first and not line.ranked:
            more.append(texts("daily.first_was", score=texts.number(day.first.score)))
        more += [] if standing.kept else [texts("result.not_kept")]
        made_par = line.ranked and line.score >= (day.par or line.score + 1)
        self.card = self.card._replace(
            note=" · ".join(words), margin=" · ".join(more), is_best=made_par
        )
        self.announcement = str(self.card)
        self.changed()
