"""Which words and flashes go with what just happened."""

from __future__ import annotations

from tetris import Clear, Spin
from tetris.rules.scoring import QUAD

from .texts import Texts


def clear_name(clear: Clear, texts: Texts) -> str:
    """Such as "Double" or "T-spin triple"."""
    size = texts(f"clear.lines_{min(clear.lines, 5)}") if clear.lines else ""
    if clear.spin is Spin.NONE:
        return size
    return f"{texts(f'clear.{clear.spin}')} {size.lower()}".strip()


def call_outs(clear: Clear, texts: Texts) -> list[str]:
    """What is worth remarking on. A plain single, double or triple is not."""
    remarks = {
        texts("clear.back_to_back"): clear.back_to_back,
        clear_name(clear, texts): clear.lines >= QUAD or clear.spin is not Spin.NONE,
        texts("clear.combo", count=clear.combo): clear.combo,
        texts("clear.perfect"): clear.perfect,
    }
    return [words for words, earned in remarks.items() if earned]


class FlashLimit:
    """At most three flashes in any second (WCAG 2.3.1). Minor ones leave room for a major one."""

    def __init__(self) -> None:
        self._recent_ms: list[float] = []

    def allows(self, at_ms: float, *, major: bool) -> bool:
        self._recent_ms = [past for past in self._recent_ms if at_ms - past <= 1000]
        allowed = len(self._recent_ms) < (3 if major else 2)
        if allowed:
            self._recent_ms.append(at_ms)
        return allowed
