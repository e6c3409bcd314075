"""Unfinished games. Each has an id of its own, so no game takes another's place.

A save is written whole to localStorage, which can be done even as the page closes. Later `move`
puts its replays in the database, reads them back, and leaves only the small rest behind. A save of
the first release is read where it lies, and is moved in the same way.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from tetris import Replay
from tetris.replay import MAX_CHARACTERS
from tetris.rules.table import Table

from .database import Database, put_and_read_back, starting
from .store import LAST_DATE_MS, LONGEST_NAME, StorageError, Store, fingerprint, read_id, values_of
from .variants import from_first_release

MOST_WINS = 99
KIND, OLD_KIND = "game:", "save:"
PRACTICE_SLOT = "@practice"  # for playing on from a replay; no mode's name has an @
CHALLENGE_SLOT = "@race"  # and then a mark of the game to beat


class Save(NamedTuple):
    id: str
    slot: str  # the mode and its rules; then the opponent or the puzzle, after a slash
    mode: str
    rules: Mapping[str, Any]  # a recipe
    seed: int
    seed_chosen: bool
    time_ms: int
    date_ms: int  # of the last write; 0 if not known
    revision: int = 0  # goes up with each write, so that a tab can tell that its copy is stale
    old_key: str = ""  # where the first release had it, until it is played on
    replays: Sequence[str] = ()  # the player's and any rival's, until they are moved
    is_retry: bool = False  # of a Daily, and so practice
    against: str = ""  # in a challenge, its sender's name
    first_to: int = 1  # in a match, the wins that decide it
    wins: tuple[int, int] = (0, 0)  # and each side's so far

    def as_item(self) -> dict[str, Any]:
        return values_of(self, "is_retry", "against", "first_to", "wins")

    @property
    def key(self) -> str:
        return f"{KIND}{self.slot}:{self.id}"

    @property
    def replays_key(self) -> str:
        return f"saved:{self.id}:{self.revision:012}"


def read_save(table: Table) -> Save:
    replays = table.list_of("replays", "replays", most=2, least=0)
    if not all(isinstance(text, str) for text in replays):
        table.refuse("replays", "must list replays")
    first_to = table.whole("first_to", 1, MOST_WINS, 1)
    left, right = table.wholes("wins", 0, first_to - 1, 2) if "wins" in table.values else (0, 0)
    return Save(
        id=read_id(table, "id"),
        slot=read_id(table, "slot"),
        mode=read_id(table, "mode"),
        rules=table.table("rules").values,
        seed=table.whole("seed", -(2**64), 2**64),
        seed_chosen=table.flag("seed_chosen"),
        time_ms=table.whole("time_ms", 0, 2**63),
        date_ms=table.whole("date_ms", 0, LAST_DATE_MS),
        revision=table.whole("revision", 0, 10**11),
        old_key=table.text("old_key", 400),
        replays=tuple(replays),
        is_retry=table.flag("is_retry", False),
        against=table.text("against", LONGEST_NAME, ""),
        first_to=first_to,
        wins=(left, right),
    )


def read_old_save(key: str, table: Table, practice_is_a_mode: bool) -> Save:
    fields = ("replay", "rival") if "rival" in table.values else ("replay",)
    texts = tuple(table.text(name, MAX_CHARACTERS) for name in fields)
    own, *_ = map(Replay.peek, texts)
    slot, mode, _ = from_first_release(key.removeprefix(OLD_KIND), own.rules)
    if key == f"{OLD_KIND}practice" and not practice_is_a_mode:
        slot = PRACTICE_SLOT
    id = f"v1-{fingerprint(key + ' '.join(texts))}"
    save = Save(
        id, slot, mode, own.rules.recipe, own.seed, False, own.duration_ms, 0, 0, key, texts
    )
    return read_save(Table(save.as_item(), ValueError))


class Saves:
    def __init__(self, store: Store, database: Database, practice_is_a_mode: bool) -> None:
        self._store, self._database = store, database
        self._practice_is_a_mode = practice_is_a_mode
        self._old: dict[tuple[str, str | None], Save | None] = {}  # they are slow to read

    def any(self) -> bool:
        return any(key.startswith((KIND, OLD_KIND)) for key in self._store.listing())

    def all(self, slot: str | None = None) -> list[Save]:
        """The latest first."""
        found = {save.id: save for save in self._old_saves() if slot in (None, save.slot)}
        for key in self._store.listing(KIND if slot is None else f"{KIND}{slot}:"):
            if save := self._store.read(key, read_save):
                found[save.id] = save
        return sorted(found.values(), key=lambda save: (save.date_ms, save.time_ms), reverse=True)

    def latest(self, save: Save) -> Save | None:
        """The same game as it is stored now, after whatever another tab has done."""
        return next((other for other in self.all(save.slot) if other.id == save.id), None)

    def write(self, save: Save) -> bool:
        """Says whether it will outlast the visit."""
        self._store.write(save.key, save.as_item(), read_save)
        if lasts := self._store.lasts(save.key):
            self._remove_old(save)
        return lasts

    async def add(self, save: Save) -> bool:
        """The same for one from a backup, which may be too large for localStorage."""
        with suppress(StorageError):
            await self._database.change({save.replays_key: json.dumps(save.replays)})
            save = save._replace(replays=())
        return self.write(save)

    async def remove(self, save: Save) -> None:
        """It is out of the list before this first waits."""
        self._remove_old(save)
        self._store.remove(save.key, read_save)
        with suppress(StorageError):
            await self._database.change({}, [starting(f"saved:{save.id}:")])

    async def replays(self, save: Save) -> Sequence[str]:
        """None at all, if they are not there. May raise StorageError."""
        return save.replays or json.loads(await self._database.get(save.replays_key) or "[]")

    async def move(self) -> None:
        """May raise StorageError, and can be cut off at any point."""
        for save in self.all():
            if not save.replays:
                self._remove_old(save)  # if an earlier move was cut off just before this
                continue
            text = json.dumps(save.replays)
            copied = await put_and_read_back(self._database, {save.replays_key: text})
            # Another tab may have been there meanwhile.
            if copied and self.latest(save) == save and self.write(save._replace(replays=())):
                if save.revision:
                    await self._database.change({}, [(f"saved:{save.id}:", save.replays_key)])
                for earlier in self.all(save.slot):
                    if _is_superseded(earlier, save):
                        await self.remove(earlier)

    def read_old(self, key: str, table: Table) -> Save:
        return read_old_save(key, table, self._practice_is_a_mode)

    def _old_saves(self) -> list[Save]:
        known, self._old = self._old, {}
        for key in self._store.listing(OLD_KIND):
            item = key, self._store.text(key)
            self._old[item] = known.get(item) or self._store.read(key, partial(self.read_old, key))
        return [save for save in self._old.values() if save]

    def _remove_old(self, save: Save) -> None:
        """Unless a tab of the first release has written another there since."""
        for old in self._old_saves():
            if old.id == save.id:
                self._store.remove(old.old_key, partial(self.read_old, old.old_key))


def _is_superseded(earlier: Save, save: Save) -> bool:
    """A tab of the first release that is still open writes its game again and again."""
    same_game = save.old_key and (earlier.old_key, earlier.seed) == (save.old_key, save.seed)
    return bool(same_game) and earlier.id != save.id and earlier.time_ms <= save.time_ms
