"""What the card at the end of a game says."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tetris import Game, Review, Spin
from tetris.events import Ending

from ..cues import clear_name
from ..modes import Setup
from ..texts import Texts

PACE_BARS = 24
LEAST_BAR_MS = 3000
HEADINGS = {Ending.GOAL: "result.goal", Ending.TIME_UP: "result.time_up", None: "result.finished"}


class Card(NamedTuple):
    heading: str
    headline: str
    note: str
    figures: Mapping[str, str] = {}  # by label
    pace: Sequence[float] = ()  # pieces a second, in equal parts of the game
    clears: Mapping[str, int] = {}  # how many of each kind
    buttons: Mapping[str, Callable[[], None]] = {}  # beside the usual ones, by label

    def __str__(self) -> str:
        return f"{self.heading}. {self.headline}. {self.note}"


def solo_card(game: Game, setup: Setup, texts: Texts) -> Card:
    if not game.rules.goal.is_race:
        headline = texts.number(game.score)
    elif game.ending is Ending.GOAL:
        headline = texts.clock(game.time_ms, 3)
    else:
        headline = texts("result.unfinished")
    heading = f"{setup.name} · {texts(HEADINGS.get(game.ending, 'result.game_over'))}"
    note = "" if setup.ranked else texts("result.unranked")
    if setup.ranked and not game.rules.goal.is_race and not game.score:
        note = texts("result.no_score")
    return Card(heading, headline, note, figures(game, None, texts))


def ranked(card: Card, place: int | None, kept: bool, texts: Texts) -> Card:
    note = (
        texts("result.place" if place > 1 else "result.best", place=place) if place else card.note
    )
    return card._replace(note=note if kept else f"{note} {texts('result.not_kept')}".strip())


def figures(game: Game, review: Review | None, texts: Texts) -> dict[str, str]:
    """Some wait for the review, which takes a while."""
    number = texts.number
    values = {
        "board.lines": number(game.lines),
        "board.pieces": number(game.pieces),
        "board.time": texts.clock(game.time_ms),
        "result.speed": number(review.pieces_per_second, 2) if review else "…",
        "result.keys": number(review.keys_per_piece, 2) if review else "…",
        "result.faults": number(review.faults) if review else "…",
    }
    return {texts(key): value for key, value in values.items()}


def reviewed(card: Card, game: Game, review: Review, texts: Texts) -> Card:
    clears = sorted(review.clears, key=lambda clear: (clear.spin is not Spin.NONE, clear.lines))
    kinds = Counter(clear_name(clear, texts) for clear in clears)
    kinds += Counter(texts("clear.perfect") for clear in clears if clear.perfect)
    pace = review.pace(max(4, min(PACE_BARS, game.time_ms // LEAST_BAR_MS)))
    return card._replace(figures=figures(game, review, texts), pace=pace, clears=kinds)
