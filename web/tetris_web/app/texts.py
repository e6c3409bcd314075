"""The words on the page, and the way that numbers are written there."""

from __future__ import annotations

from collections.abc import Mapping


class Texts:
    """A locale file's table: `texts("paused.heading")`."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._table = table

    def __call__(self, key: str, /, **values: object) -> str:
        text = self._table[key]
        return text.format(**values) if values else text  # a site owner's text may have braces

    def number(self, value: int) -> str:
        return f"{value:,}"

    def clock(self, ms: int) -> str:
        minutes, seconds = divmod(ms // 1000, 60)
        hours, minutes = divmod(minutes, 60)
        return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
