"""Find out what the keyboard's keys type: by asking, or where that is refused, by watching."""

from __future__ import annotations

from collections.abc import Callable

import js

from ..key_labels import TYPING
from ..stored.settings import Preferences
from .dom import DomEvent
from .timing import attempt


class KeyboardLayout:
    def __init__(self, preferences: Preferences, on_change: Callable[[], None]) -> None:
        self._preferences = preferences
        self._on_change = on_change
        self._told: dict[str, str] = {}
        self._seen: dict[str, str] = {}
        if getattr(js.navigator, "keyboard", None):  # Chromium only
            attempt(self._ask())

    @property
    def labels(self) -> dict[str, str]:
        return {**self._preferences.now.key_labels, **self._told, **self._seen}

    async def _ask(self) -> None:
        layout = await js.navigator.keyboard.getLayoutMap()
        self._told = {code: typed for code, typed in layout.entries() if TYPING.fullmatch(code)}
        self._on_change()

    def watch(self, code: str, event: DomEvent) -> None:
        if not TYPING.fullmatch(code) or event.shiftKey or event.altKey:
            return
        typed = event.key.lower()
        if len(typed) == 1 and self._seen.get(code) != typed:
            known = self.labels.get(code, code.removeprefix("Key").removeprefix("Digit").lower())
            self._seen[code] = typed
            if typed != known:
                labels = {**self._preferences.now.key_labels, code: typed}
                self._preferences.change(key_labels=labels)
