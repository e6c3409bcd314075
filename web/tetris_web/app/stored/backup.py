"""Everything that is stored, as one file. Both ways go an item at a time, and say how far they are.

An import is checked whole before anything changes.
"""

from __future__ import annotations

import json
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

from tetris import Replay
from tetris.rules.fields import Fields
from tetris.rules.json_text import parse_json_at

from ..replay_links import RIVAL_MARK
from . import lines, saves, settings, skills
from .history import History
from .lines import Finished
from .saves import Save, Saves
from .store import NewerError, Store, check_item, fingerprint, read_item, write_item

VERSION = 2
MAX_BYTES = 200_000_000  # 500 hours of fast play take about 50 MB
BATCH = 20
SPACE = re.compile(r"[ \t\r\n]*")
Progress = Callable[[float], Awaitable[None]]  # takes the share that is done, and may rest
Item = Save | Finished | skills.Learnt | dict[str, Any]  # the last is the settings


class BackupError(ValueError):
    """`code` is "empty", "foreign", "damaged" or "item"; for the last, `key` says which."""

    def __init__(self, code: str, key: str = "") -> None:
        super().__init__(f"the backup is refused: {code} {key!r:.80}")
        self.code, self.key = code, key[:80].encode(errors="replace").decode()


class Backup:
    def __init__(self, store: Store, saves: Saves, history: History) -> None:
        self._store, self._saves, self._history = store, saves, history

    async def export(self, write: Callable[[str], None], progress: Progress) -> bool:
        """Give `write` the file's text, a part at a time, and say whether it has every game.

        Raises StorageError if the database cannot be read, and then the text is of no use.
        """
        tables, comma = await self._history.tables(), ""
        unread: dict[str, str] = {}  # games that an import would refuse

        def add(key: str, text: str) -> None:
            nonlocal comma
            try:
                read_item(text, partial(self._read, key, deep=True))
            except ValueError:  # as an item, it would have the whole file refused
                unread[key] = text
            else:
                write(f"{comma}\n{json.dumps(key)}:{text}")
                comma = ","

        write(f'{{"fourfold":"backup","version":{VERSION},"items":{{')
        if own := self._store.read(settings.KEY, settings.read_settings):
            add(settings.KEY, write_item(own))
        if self._store.read(skills.KEY, skills.read_learnt):
            add(skills.KEY, self._store.text(skills.KEY) or "")
        for save in self._saves.listed():
            replays = await self._saves.replays(save)
            add(save.key, write_item(save._replace(replays=replays).as_item()))
            await progress(0)
        for done, table in enumerate(tables):
            async for share, line in self._history.every_line(table.table):
                game = Finished(line, table, await self._history.replay(line))
                add(game.key, write_item(game.as_item()))
                await progress((done + share) / len(tables))
        unread |= self._history.unreadable
        write(f'\n}},"unread":{json.dumps(self._unread() | unread)}}}\n')
        return not unread

    def _unread(self) -> dict[str, str]:
        """Drafts, and what this release cannot read, go along as raw text, for whoever can."""
        unread = {}
        for key in self._store.listing():
            try:
                read_item(text := self._store.text(key) or "", partial(self._read, key, deep=False))
            except ValueError:
                unread[key] = text
        return unread

    async def restore(self, text: str, progress: Progress) -> bool:
        """Add the file to what is stored. Says whether all will outlast the visit.

        Raises NewerError or BackupError, and then has changed nothing.
        """
        items = await self._checked(text.removeprefix("\ufeff"), progress)
        games, lasts = [item for item in items if isinstance(item, Finished)], True
        for start in range(0, len(games), BATCH):
            lasts &= await self._history.put(games[start : start + BATCH])
            await progress(0.5 + start / len(games) / 2)
        for item in items:
            if isinstance(item, Save):
                lasts &= await self._add_save(item)
                await progress(1)
            elif isinstance(item, skills.Learnt):
                skills.Skills(self._store).add(item)
                lasts &= self._store.lasts(skills.KEY)
            elif isinstance(item, dict) and self._store.may_replace(
                settings.KEY, settings.read_settings
            ):
                settings.Preferences(self._store).merge(item)
                lasts &= self._store.lasts(settings.KEY)
        return lasts

    async def _add_save(self, save: Save) -> bool:
        """If the same game is here, the file's is added only if it has gone further."""
        if here := self._saves.latest(save):
            if here.time_ms >= save.time_ms:
                return True
            return await self._add_save(save._replace(id=f"copy-{fingerprint(save.replays[0])}"))
        return await self._saves.add(save._replace(old_key=""))

    async def _checked(self, text: str, progress: Progress) -> list[Item]:
        if not text.strip():
            raise BackupError("empty")
        header: dict[str, Any] = {}
        raw: list[tuple[str, Any]] = []
        try:
            for inside, key, value, end in _walk(text):
                raw.append((key, value)) if inside else header.update({key: value})
                await progress(end / len(text) / 8)
        except ValueError:
            ours = header.get("fourfold") == "backup"
            raise BackupError("damaged" if ours else "foreign") from None
        if header.get("fourfold") != "backup":  # another program's version means nothing
            raise BackupError("foreign")
        if type(version := header.get("version")) is not int or version < 1:
            raise BackupError("damaged")
        if version > VERSION:
            raise NewerError
        if "items" not in header:
            raise BackupError("damaged")
        items = []
        for done, (key, value) in enumerate(raw):
            try:
                items.append(check_item(value, partial(self._read, key, deep=True)))
            except NewerError:
                raise
            except ValueError:
                raise BackupError("item", key) from None
            await progress(1 / 8 + 3 / 8 * done / len(raw))
        return items

    def _read(self, key: str, table: Fields, *, deep: bool) -> Item:
        """With `deep`, a game's replays must be there and be whole."""
        if key == settings.KEY:
            return settings.read_settings(table)
        if key == skills.KEY:
            return skills.read_learnt(table)
        if key.startswith(saves.OLD_KIND):
            return self._saves.read_old(key, table)
        if key.startswith(lines.OLD_KIND):
            return lines.read_old_record(key, table)
        if key.startswith(saves.KIND):
            item: Item = (save := saves.read_save(table))
            replays = save.replays or [""]
        elif key.startswith(lines.KIND):
            item = (game := lines.read_finished(table))
            replays = game.replay.split(RIVAL_MARK) if game.replay else []
        else:
            raise ValueError("there is no such item")
        for replay in replays if deep else ():
            Replay.peek(replay)
        return item


def _walk(text: str) -> Iterator[tuple[bool, str, Any, int]]:
    """Each member of the file and of its "items": whether it is an item, its key, value and end."""
    place = 0

    def take(*marks: str) -> str:
        nonlocal place
        place = _skip(text, place)
        if (mark := text[place : place + 1]) not in marks:
            raise ValueError(f"expected one of {marks}")
        place += 1
        return mark

    def value() -> Any:
        nonlocal place
        found, place = parse_json_at(text, _skip(text, place))
        return found

    def members(inside: bool) -> Iterator[tuple[bool, str, Any, int]]:
        take("{")
        mark = take("}") if text.startswith("}", _skip(text, place)) else ","
        while mark == ",":
            if not isinstance(key := value(), str):
                raise ValueError("expected a key")
            take(":")
            if key == "items" and not inside:
                yield False, key, None, place
                yield from members(inside=True)
            else:
                yield inside, key, value(), place
            mark = take(",", "}")

    yield from members(inside=False)
    take("")


def _skip(text: str, place: int) -> int:
    return match.end() if (match := SPACE.match(text, place)) else place
