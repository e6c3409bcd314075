"""A Daily in play. Its first attempt is ranked, and any other is practice."""

from __future__ import annotations

from dataclasses import replace

from ..modes import attempts
from ..modes.days import wait_for_next
from ..modes.kinds import DailyGame
from ..modes.medals import marks_of_par
from ..shell.page_state import PageState
from ..ui.game import GameScene
from ..ui.ranking import Ranking
from ..ui.result import Card, award_for, solo_card, warning_of
from ..ui.sharing import share_game
from .days import Day, Days, number_of, with_par
from .sharing import DailyResult


class DailyScene(GameScene[DailyGame]):
    _day: Day | None = None  # once the game is over, and the par is known

    @property
    def name(self) -> str:
        name = f"{self.kind.name} {number_of(self.kind.day, self.texts)}".strip()
        return name if self.kind.ranked else f"{name} · {self.texts('daily.practice')}"

    @property
    def is_first_attempt(self) -> bool:
        return self.kind.ranked and self.state is not PageState.OVER

    def open(self) -> None:
        was_over = self.state is PageState.OVER
        super().open()
        if was_over and not self._day:  # back from watching, which cut this short
            self.read(self._set_against_par())

    def give_up(self) -> None:
        """End a first attempt that has begun, or one could start again until it went well."""
        has_begun = self.is_first_attempt and attempts.has_begun(self.game.time_ms)
        if has_begun and not (self.autosave and self.autosave.is_stale):
            self.record()
            score = self.texts.number(self.game.score)
            self.app.notices.show(self.texts("daily.given_up", score=score), for_next=True)
        else:
            super().give_up()

    def end(self) -> None:
        super().end()
        self.app.data.run(self._give_way())  # which must be done even if the card is left
        self.read(self._set_against_par())

    @property
    def can_share(self) -> bool:
        return True

    def share(self) -> None:
        async def share() -> None:
            result = DailyResult(
                self.app, await self._read_day(), self.game.score, self.kind.ranked
            )
            share_game(self.app, self.replays, self.game, result)

        self.read(share(), "share")

    async def _read_day(self) -> Day:
        days = await Days.read(self.app, self.kind)
        return await with_par(self.app, days.of(self.kind.day), self.tasks)

    async def _give_way(self) -> None:
        """Make this attempt practice, if another tab has ended the day's first meanwhile."""
        assert self.ranking
        record, days = self.ranking.record, await Days.read(self.app, self.kind)
        if record.ranked and days.firsts.get(self.kind.day, record).id != record.id:
            self.kind = replace(self.kind, ranked=False)
            await self.app.data.history.amend(record, ranked=False)

    async def _set_against_par(self) -> None:
        self._day = await self._read_day()
        self.update_card()

    def make_card(self, ranking: Ranking) -> Card:
        """Return the card. Other days had other pieces, so it is set against the par alone."""
        texts, score, counts, day = self.texts, self.game.score, self.kind.ranked, self._day
        card = solo_card(self.game, self.name, True, texts)
        is_unknown = counts and ranking.standing and not ranking.standing.is_known
        note = texts("result.not_ranked") if is_unknown else ""  # even a score of 0 counts
        card = card._replace(
            note=note, warning=warning_of(ranking, texts), figures=self.figures(ranking)
        )
        if counts:
            card = card._replace(next=self.share, next_label=texts("result.share"))
            card = card._replace(again_label=texts("daily.practise"))
        if not day:
            return card
        award = award_for(ranking.record, marks_of_par(day.par) if counts else (), True, texts)
        more = [texts("daily.par", par=texts.number(day.par))] if day.par else []
        if counts and day.streak_then:
            more.append(texts("daily.streak", count=day.streak_then))
        elif day.first and not counts:
            more.append(texts("daily.first_was", score=texts.number(day.first.score)))
        about = [texts("daily.par_is")] if day.par else []
        if day.date == self.app.selection.today:
            about.append(wait_for_next(self.app.platform.date_ms(), texts) + ".")
        return card._replace(
            note=texts("daily.of_par", percent=100 * score // day.par) if day.par else note,
            margin=" · ".join(more),
            award=award,
            about=" ".join(about),
            is_triumph=award.is_new,
        )
