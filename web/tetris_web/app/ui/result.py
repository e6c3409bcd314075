"""What the card at the end of a game says. No number is on it twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from tetris import Game, Review, Spin
from tetris.events import Ending

from ..shell.texts import Texts
from ..storage.records import GameRecord
from .cues import clear_name
from .ranking import Ranking
from .stats import progress_of

PACE_BARS = 24
LEAST_BAR_MS = 3000
SPLITS = 4
HEADINGS = {Ending.GOAL: "result.goal", Ending.TIME_UP: "result.time_up", None: "result.finished"}


class Split(NamedTuple):
    lines: str
    time: str
    difference: str  # from the old best, with its sign


class Chart(NamedTuple):
    speeds: Sequence[float]  # pieces a second, in equal parts of the game
    top: int  # of its axis
    times: Sequence[str]  # along the other


class Card(NamedTuple):
    """All that a result card shows."""

    heading: str
    headline: str
    note: str
    stats: Mapping[str, str] = {}  # by label
    margin: str = ""  # over the old best, or short of it
    is_best: bool = False
    warning: str = ""  # that the game could not be stored
    splits: Sequence[Split] = ()
    chart: Chart | None = None
    clears: Mapping[str, int] = {}  # how many of each kind
    buttons: Mapping[str, Callable[[], None]] = {}  # beside the usual ones, by label
    next: Callable[[], None] | None = None  # the main button's, if it is not to play again
    next_label: str = ""
    again_label: str = ""  # if it is not the usual one
    challenge_label: str = ""  # if it is a game that a friend can be challenged to

    def __str__(self) -> str:
        parts = filter(None, (self.heading, self.headline, self.note, self.margin, self.warning))
        return " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts)


def solo_card(game: Game, name: str, is_ranked: bool, texts: Texts) -> Card:
    if not game.rules.goal.is_race:
        headline = texts.number(game.score)
    elif game.ending is Ending.GOAL:
        headline = texts.clock(game.time_ms, 3)
    else:
        headline = texts("result.unfinished")
    heading = f"{name} · {texts(HEADINGS.get(game.ending, 'result.game_over'))}"
    note = "" if is_ranked else texts("result.unranked")
    if is_ranked and not game.rules.goal.is_race and not game.score:
        note = texts("result.no_score")
    can_challenge = progress_of(game) or game.ending is Ending.GOAL
    label = texts("result.challenge") if can_challenge else ""
    return Card(heading, headline, note, challenge_label=label)


def with_standing(card: Card, ranking: Ranking, game: Game, texts: Texts) -> Card:
    """Add the game's place, its margin over the best and its splits, once those are known."""
    if not ranking.standing:
        return card
    record, _, is_known, place, old_best = ranking.standing
    note = card.note if is_known or not record.ranked else texts("result.not_ranked")
    if place:
        note = texts("result.place" if place > 1 else "result.best", place=place)
    return card._replace(
        note=note,
        warning=warning_of(ranking, texts),
        margin=_margin(record, old_best, texts) if old_best and record.ranked else "",
        is_best=place == 1,
        splits=_splits(record, old_best, game.rules.goal.lines, texts) if card.stats else (),
    )


def warning_of(ranking: Ranking, texts: Texts) -> str:
    return texts("result.not_kept") if ranking.standing and not ranking.standing.kept else ""


def _margin(record: GameRecord, best: GameRecord, texts: Texts) -> str:
    gain = best.time_ms - record.time_ms if record.race else record.score - best.score
    amount = texts.number(abs(gain) / 1000, 3) if record.race else texts.number(abs(gain))
    words = ("faster", "slower") if record.race else ("more", "fewer")
    return texts(f"result.{words[gain < 0]}", amount=amount) if gain else texts("result.level")


def _splits(
    record: GameRecord, best: GameRecord | None, goal_lines: int, texts: Texts
) -> list[Split]:
    """Return how long each quarter of a race for lines took."""
    if goal_lines < 2 * SPLITS:
        return []
    own, old, splits = (0, *record.splits_ms), (0, *(best.splits_ms if best else ())), []
    for first, last in pairwise(goal_lines * part // SPLITS for part in range(SPLITS + 1)):
        if last < len(own):
            ms = own[last] - own[first]
            difference = texts.signed(ms - old[last] + old[first]) if last < len(old) else ""
            label = f"{first + 1}–{last}" if first else texts("result.split", lines=f"1–{last}")
            splits.append(Split(label, texts.number(ms / 1000, 2), difference))
    return splits


def with_stats(card: Card, game: Game, review: Review | None, by_touch: bool, texts: Texts) -> Card:
    """Add a game's numbers, some of which wait for its review. Fingers have no finesse."""
    number, values = texts.number, {"board.lines": texts.number(game.lines)}
    values["board.pieces"] = number(game.pieces)
    if card.headline != texts.clock(game.time_ms, 3):
        values["board.time"] = texts.clock(game.time_ms)
    values["result.speed"] = number(review.pieces_per_second, 2) if review else "…"
    if not by_touch:
        values["result.keys"] = number(review.keys_per_piece, 2) if review else "…"
        values["result.faults"] = number(review.faults) if review else "…"
    card = card._replace(stats={texts(key): value for key, value in values.items()})
    if not review:
        return card
    clears = sorted(review.clears, key=lambda clear: (clear.spin is not Spin.NONE, clear.lines))
    kinds = Counter(clear_name(clear, texts) for clear in clears)
    kinds += Counter(texts("clear.perfect") for clear in clears if clear.perfect)
    speeds = review.pace(max(4, min(PACE_BARS, game.time_ms // LEAST_BAR_MS)))
    decimals = 1 if game.time_ms < 4000 else 0  # or two labels would be the same
    times = [texts.clock(game.time_ms * part // 4, decimals) for part in range(4)]
    return card._replace(chart=Chart(speeds, max(1, ceil(max(speeds))), times), clears=kinds)
