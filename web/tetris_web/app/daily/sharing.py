"""A few lines about a Daily, for a chat."""

from __future__ import annotations

from ..modes.medals import MEDALS, marks_of_par
from ..shell.app import App
from ..ui.sharing import Sendable
from .days import Day, number_of

MEDAL_SIGNS = dict(zip(MEDALS, "🥉🥈🥇", strict=True))
# Each is a quarter of the par, in the colour of the medal that it leads to.
SQUARES = "🟫🟫⬜⬜🟨🟨"


class DailyResult(Sendable):
    subject = "daily"

    def __init__(self, app: App, day: Day, score: int, counts: bool) -> None:
        texts = app.texts
        heading = f"{app.site.title} {day.kind.name} {number_of(day.date, texts)}".strip()
        lines = [f"{heading} · {texts.day(day.date)}"]
        facts = [texts("daily.points", score=texts.number(score))]
        if day.par:
            won = sum(score >= mark for mark in marks_of_par(day.par)) if counts else 0
            sign = f" {MEDAL_SIGNS[MEDALS[won - 1]]}" if won else ""
            lines.append(SQUARES[: 4 * score // day.par].ljust(len(SQUARES), "⬛") + sign)
            facts.append(texts("daily.of_par", percent=100 * score // day.par))
        if not counts:
            facts.append(texts("daily.practice"))
        elif day.streak_then > 1:
            facts.append("🔥 " + texts("daily.streak", count=day.streak_then))
        self.words = "\n".join([*lines, " · ".join(facts)])
        self._link = app.platform.link_to({"mode": day.kind.mode, "day": day.date.isoformat()})

    @property
    def link(self) -> str:
        return self._link

    @property
    def text(self) -> str:
        return f"{self.words}\n{self.link}"
