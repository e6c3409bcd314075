"""What there is to send: a replay, a challenge, or a few lines about a Daily."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from tetris import Game, Replay

from ..app.choices import Choices
from ..app.medals import MEDALS, marks_of_par
from ..app.modes import name_of
from ..app.replay_links import REPLAY_MARK, RIVAL_MARK
from ..app.site_data import Site
from ..app.texts import Texts
from . import links
from .challenge import result_of, set_up_challenge
from .daily import Day, number_of, written

LinkTo = Callable[[Mapping[str, str]], str]  # this page, with these options
MEDAL_SIGNS = dict(zip(MEDALS, "🥉🥈🥇", strict=True))
SQUARES = (
    "🟫🟫⬜⬜🟨🟨"  # each is a quarter of the par, in the colour of the medal that it leads to
)


class Sharing:
    """`kind` picks the dialog's words. `words` go before the link, on the system's share sheet."""

    kind: str
    words: str
    link: str
    file = ""  # its text, if it has one
    name: str | None = None  # the sender's, if it takes one
    as_challenge: Callable[[], None] | None = None  # sends the same game so, if it can be

    @property
    def text(self) -> str:
        """To copy."""
        return self.link

    @property
    def is_too_long(self) -> bool:
        return len(self.link) > links.LONGEST_LINK

    def rename(self, name: str) -> None:
        pass


class ReplaySharing(Sharing):
    kind = "replay"

    def __init__(self, replays: Sequence[Replay], link_to: LinkTo, texts: Texts) -> None:
        def text(short: bool) -> str:
            return RIVAL_MARK.join(replay.encode(short=short) for replay in replays)

        self.words = texts("viewer.title", name=name_of(replays[0].rules, texts))
        self.link = links.fitted(lambda short: link_to({}) + REPLAY_MARK + text(short))
        self.file = text(False)


class ChallengeSharing(Sharing):
    kind = "challenge"

    def __init__(self, game: Game, choices: Choices, link_to: LinkTo) -> None:
        texts, replay = choices.site.texts, game.replay()
        self._choices, self._page = choices, link_to({})
        self._replay = cache(lambda short: replay.encode(short=short))
        mode, result = set_up_challenge(replay, "", choices.site).name, result_of(game, texts)
        self.words = texts("challenge.words", site=choices.site.title, mode=mode, result=result)
        self._sign(choices.settings.name)

    def rename(self, name: str) -> None:
        self._sign(name)
        self._choices.change_settings(name=self.name)

    def _sign(self, name: str) -> None:
        self.name = name = links.tidy_name(name)
        self.file = self.link = links.fitted(
            lambda short: self._page + links.challenge_fragment(self._replay(short), name)
        )


class DailySharing(Sharing):
    kind = "daily"

    def __init__(self, day: Day, score: int, counts: bool, site: Site, link_to: LinkTo) -> None:
        texts, facts = site.texts, [site.texts("daily.points", score=site.texts.number(score))]
        heading = f"{site.title} {day.setup.name} {number_of(day.date, texts)}".strip()
        lines = [f"{heading} · {written(day.date, texts)}"]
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
        self.link = link_to({"mode": day.setup.mode, "day": day.date.isoformat()})

    @property
    def text(self) -> str:
        return f"{self.words}\n{self.link}"
