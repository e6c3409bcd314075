"""Makes the small things that screens list, and fills in their controls.

No control is in a <form>, which a sandbox would not submit.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, make
from ...shell.texts import Texts
from .parts import Parts, on_click


def buttons(callbacks: Callbacks, actions: Mapping[str, Callable[[], object]]) -> list[Element]:
    """Make a button for each action, given by its label."""
    made = [make("button", label) for label in actions]
    for element, action in zip(made, actions.values(), strict=True):
        on_click(callbacks, element, action)
    return made


def chip(name: str, value: str, label: str, *, is_chosen: bool = False) -> Element:
    """Make one of the chips of a `name`, of which one is chosen."""
    parts = Parts("chip", label=label)
    parts["input"].name, parts["input"].value, parts["input"].checked = name, value, is_chosen
    return parts["root"]


def set_options(select: Element, labels: Mapping[str, str], chosen: str | None = None) -> None:
    """Give a <select> its options, from their labels by value."""
    select.replaceChildren(*(make("option", text, value=value) for value, text in labels.items()))
    if chosen is not None:
        select.value = chosen


def set_limits(field: Element, allowed: Sequence[float]) -> None:
    """Keep a number between the first and the last of those `allowed`."""
    field.min, field.max = allowed[0], allowed[-1]


def show_running(parts: Parts, running: bool, texts: Texts) -> None:
    """Make a bar's "toggle" a Pause button or a Play button."""
    name = "pause" if running else "play"
    parts["toggle_icon"].setAttribute("href", f"#i-{name}")
    parts["toggle"].setAttribute("aria-label", texts(f"viewer.{name}"))


def drawing(width: int, height: int, paths: Iterable[tuple[str, str]]) -> Element:
    """Make a picture from (class, path) pairs. It stretches, and screen readers pass over it."""
    picture = Parts("drawing")["root"]
    picture.setAttribute("viewBox", f"0 0 {width} {height}")
    for name, outline in paths:
        path = js.document.createElementNS(picture.namespaceURI, "path")
        path.setAttribute("class", str(name))
        path.setAttribute("d", outline)
        picture.append(path)
    return picture


def medal_mark(medal: str, texts: Texts) -> Element:
    return make("i", class_=f"medal {medal}", role="img", aria_label=texts(f"medal.{medal}"))


class CopyBox:
    """Adds a Copy button after a <textarea>, which is there in case the clipboard is refused."""

    def __init__(self, callbacks: Callbacks, area: Element, texts: Texts) -> None:
        self._area, self._texts, self._why_empty = area, texts, ""
        parts = Parts("copy-button")
        self.button, self._status = parts["copy"], parts["status"]
        parts.on_click(callbacks, copy=self._copy)
        area.after(parts.content)

    def show(self, text: str, why_empty: str = "") -> None:
        self._area.value, self._why_empty = text, why_empty
        self._status.textContent = ""

    def _copy(self) -> None:
        if not self._area.value:
            self._status.textContent = self._texts("dialog.no_copy", reason=self._why_empty).strip()
            return
        self._area.select()
        # Unlike navigator.clipboard, this needs no permission from an embedding page.
        copied = js.document.execCommand("copy")
        self._status.textContent = self._texts("dialog.copied" if copied else "dialog.copy_by_hand")
