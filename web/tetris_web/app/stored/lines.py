"""What is kept of a finished game: a line of history, the table that it is in, and its replay."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tetris import Replay
from tetris.game.position import MAX_LINE_TIMES
from tetris.replay import MAX_CHARACTERS, MAX_DURATION_MS
from tetris.rules.fields import Fields

from ..replay_links import RIVAL_MARK
from .store import LAST_DATE_MS, LONGEST_NAME, fingerprint, read_id, values_of
from .variants import from_first_release

KIND, OLD_KIND = "finished:", "record:"
MOST = 2**63


class Line(NamedTuple):
    id: str
    table: str
    date_ms: int  # since 1970
    seed: int
    seed_chosen: bool
    start_level: int
    ranked: bool  # a lost race, or practice, is history but no record
    race: bool  # ranked by time, and not by score
    score: int
    lines: int
    pieces: int  # 0 where the first release did not say
    time_ms: int
    splits_ms: Sequence[int]  # in a race, when each line was cleared
    has_replay: bool = True
    keeps_replay: bool = False  # for good, as the first release's records do
    against: str = ""  # in a challenge, its sender's name
    by_touch: bool = False
    faults: int | None = None  # of finesse, once they have been counted
    par: int | None = None  # of a Daily, once it has been worked out

    def as_item(self) -> dict[str, Any]:
        return values_of(self, "against", "by_touch", "faults", "par")

    @property
    def best_key(self) -> str:
        """These sort with the best first. Of two equal games the older stays ahead."""
        standing = self.time_ms if self.race else MOST - self.score
        return f"best:{self.table}:{standing:019}:{self.date_ms:015}:{self.id}"

    @property
    def latest_key(self) -> str:
        return f"latest:{self.table}:{LAST_DATE_MS - self.date_ms:015}:{self.id}"

    @property
    def replay_key(self) -> str:
        return f"replay:{self.table}:{self.id}"


class TableRules(NamedTuple):
    """What the games of one table have in common."""

    table: str
    mode: str
    rules: Mapping[str, Any]  # a recipe


class Finished(NamedTuple):
    line: Line
    of: TableRules
    replay: str  # empty once it has been let go; in a match, the rival's follows a RIVAL_MARK
    save_id: str = ""  # of the unfinished game that it was, until it is in the database

    @property
    def key(self) -> str:
        return f"{KIND}{self.line.table}:{self.line.id}"

    def as_item(self) -> dict[str, Any]:
        own, _, rival = self.replay.partition(RIVAL_MARK)
        item = self.line.as_item() | self.of._asdict() | {"replay": own}
        optional = {"rival": rival, "save_id": self.save_id}
        return item | {key: value for key, value in optional.items() if value}


def game_id(date_ms: int, replay: str) -> str:
    """The same game has the same id however often it is moved or imported."""
    return f"{date_ms}-{fingerprint(replay)}"


def read_line(table: Fields) -> Line:
    values: dict[str, Any] = {"id": read_id(table, "id"), "table": read_id(table, "table")}
    for name in ("seed_chosen", "ranked", "race", "has_replay", "keeps_replay"):
        values[name] = table.flag(name)
    for name in ("start_level", "score", "lines", "pieces", "time_ms"):
        values[name] = table.whole(name, 0, MOST)
    for name in ("faults", "par"):
        values[name] = None if table.values.get(name) is None else table.whole(name, 0, MOST)
    values["against"] = table.text("against", LONGEST_NAME, "")
    values["by_touch"] = table.flag("by_touch", False)
    has_splits = bool(table.values.get("splits_ms", True))
    return Line(
        date_ms=table.whole("date_ms", 0, LAST_DATE_MS),
        seed=table.whole("seed", -(2**64), 2**64),
        splits_ms=table.wholes("splits_ms", 0, MAX_DURATION_MS, MAX_LINE_TIMES)
        if has_splits
        else (),
        **values,
    )


def read_table_rules(table: Fields) -> TableRules:
    return TableRules(
        read_id(table, "table"), read_id(table, "mode"), table.section("rules").values
    )


def read_finished(table: Fields) -> Finished:
    replay = table.text("replay", MAX_CHARACTERS)
    if replay and (rival := table.text("rival", MAX_CHARACTERS, "")):
        replay += RIVAL_MARK + rival
    line = read_line(table)._replace(has_replay=bool(replay))
    save_id = read_id(table, "save_id") if "save_id" in table.values else ""
    return Finished(line, read_table_rules(table), replay, save_id)


def read_old_record(key: str, table: Fields) -> Finished:
    text = table.text("replay", MAX_CHARACTERS)
    replay = Replay.peek(text)
    old_name = key.removeprefix(OLD_KIND).rpartition(":")[0]
    name, mode, _ = from_first_release(old_name, replay.rules)
    added = {
        "id": game_id(table.whole("date_ms", 0, LAST_DATE_MS), key + text),
        "seed": replay.seed,
        "start_level": replay.rules.start_level,
        "pieces": 0,
        **dict.fromkeys(("ranked", "has_replay", "keeps_replay"), True),
        "seed_chosen": False,
        **TableRules(name, mode, replay.rules.recipe)._asdict(),
    }
    return read_finished(Fields({**table.values, **added}, ValueError))


def read_any_finished(key: str, table: Fields) -> Finished:
    return read_old_record(key, table) if key.startswith(OLD_KIND) else read_finished(table)
