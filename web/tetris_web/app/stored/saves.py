"""Unfinished games, one to a slot. A save is the game's replay, and any rival's."""

from __future__ import annotations

from tetris import Game, Replay
from tetris.replay import MAX_CHARACTERS
from tetris.rules.table import Table

from .store import Store

KIND = "save:"
FIELDS = ("replay", "rival")


def read_save(table: Table) -> tuple[Replay, ...]:
    fields = FIELDS if "rival" in table.values else FIELDS[:1]
    return tuple(Replay.decode(table.text(name, MAX_CHARACTERS)) for name in fields)


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, slot: str) -> tuple[Replay, ...]:
        return self._store.read(KIND + slot, read_save) or ()

    def keep(self, slot: str, *games: Game) -> None:
        replays = {name: game.replay().encode() for name, game in zip(FIELDS, games, strict=False)}
        self._store.write(KIND + slot, replays, read_save)

    def forget(self, slot: str) -> None:
        self._store.remove(KIND + slot, read_save)
