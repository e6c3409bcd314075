"""The player's settings. Only those that were changed are stored."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tetris import Handling
from tetris.rules.table import Table

from ...binding.controls import DEFAULT_KEYS, Action
from .store import Store

KEY = "settings"
INSTANT = 41  # the top of the soft drop's range
KEYS_FOR_AN_ACTION = 6
RANGES = {
    "das_ms": (0, 400),
    "arr_ms": (0, 100),
    "soft_drop": (1, INSTANT),
    "guard_ms": (0, 400),
    "music": (0, 100),
    "effects": (0, 100),
    "level": (1, 20),
}
HUMAN = "human"
OPPONENTS = ("1", "2", "3", "4", "5", HUMAN)
CHOICES = {
    "opponent": OPPONENTS,
    "touch": ("buttons", "gestures"),
    "button_size": ("small", "medium", "large"),
    "theme": ("site", "auto", "dark", "light"),
}


class Settings(NamedTuple):
    das_ms: int = 150
    arr_ms: int = 33
    soft_drop: int = 20
    guard_ms: int = 100
    keys: Mapping[str, Sequence[str]] = {}  # by action, where they differ from the defaults
    key_labels: Mapping[str, str] = {}  # what this keyboard types, by a key's code
    music: int = 80
    effects: int = 100
    muted: bool = False
    touch: str = "buttons"
    button_size: str = "medium"
    left_handed: bool = False
    vibration: bool = True
    theme: str = "site"
    high_contrast: bool = False
    patterns: bool = False
    reduced_motion: bool = False
    level: int = 1  # where Marathon starts
    opponent: str = "1"
    puzzle: str = ""
    custom: Mapping[str, str] = {}  # the Custom mode's options, as in an address
    last_mode: str = ""

    @property
    def handling(self) -> Handling:
        factor = 0 if self.soft_drop == INSTANT else self.soft_drop
        return Handling.from_numbers((self.das_ms, self.arr_ms, factor, self.guard_ms))

    @property
    def bindings(self) -> dict[Action, Sequence[str]]:
        return {action: self.keys.get(action.name, keys) for action, keys in DEFAULT_KEYS.items()}

    def with_key(self, action: Action, code: str) -> dict[str, list[str]]:
        """New `keys`, in which this key does this action and no other."""
        keys = self.without_key(code)
        keys[action.name] = [*keys[action.name], code][-KEYS_FOR_AN_ACTION:]
        return keys

    def without_key(self, code: str) -> dict[str, list[str]]:
        return {
            action.name: [key for key in keys if key != code]
            for action, keys in self.bindings.items()
        }


def read_settings(table: Table) -> dict[str, Any]:
    """Check the settings that this release knows, and keep any others as they are."""
    for name, default in Settings._field_defaults.items():
        if name in RANGES:
            table.whole(name, *RANGES[name], default)
        elif name in CHOICES:
            if table.values.get(name, default) not in CHOICES[name]:
                table.refuse(name, f"must be one of {', '.join(CHOICES[name])}")
        elif isinstance(default, bool):
            table.flag(name, default)
        elif isinstance(default, str):
            table.text(name, 300, default)
    for section in (table.table("key_labels"), table.table("custom")):
        for name in section.values:
            section.text(name, 40)
    keys = table.table("keys")
    for name in keys.values:
        codes = keys.list_of(name, "key codes", most=KEYS_FOR_AN_ACTION, least=0)
        if not all(isinstance(code, str) and len(code) <= 40 for code in codes):
            keys.refuse(name, "must list key codes")
    return dict(table.values)


class Preferences:
    """`now` is the settings in force, and the `listeners` are called when they change."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.listeners: list[Callable[[], object]] = []
        self.now = self._settings(self._stored())

    def change(self, **changes: Any) -> None:
        # Read again first, so that what another tab changed is kept.
        values = self._stored() | changes
        self._store.write(KEY, values, read_settings)
        self._adopt(values)

    def reload(self) -> None:
        self._adopt(self._stored())

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

    def _adopt(self, values: dict[str, Any]) -> None:
        self.now = self._settings(values)
        self.tell_listeners()

    def _stored(self) -> dict[str, Any]:
        return self._store.read(KEY, read_settings) or {}

    @staticmethod
    def _settings(values: dict[str, Any]) -> Settings:
        return Settings(**{name: values[name] for name in Settings._fields if name in values})
