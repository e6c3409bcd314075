"""Unfinished games, one to a slot. A save is the game's replay."""

from __future__ import annotations

from tetris import Game, Replay
from tetris.replay import MAX_CHARACTERS
from tetris.table import Table

from .store import Store

KIND = "save:"


def read_save(table: Table) -> Replay:
    return Replay.decode(table.text("replay", MAX_CHARACTERS))


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, slot: str) -> Replay | None:
        return self._store.read(KIND + slot, read_save)

    def keep(self, slot: str, game: Game) -> None:
        self._store.write(KIND + slot, {"replay": game.replay().encode()}, read_save)

    def forget(self, slot: str) -> None:
        self._store.remove(KIND + slot, read_save)
