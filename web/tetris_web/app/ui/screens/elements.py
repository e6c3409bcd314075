"""What screens and dialogs are made of. None is in a <form>, which a sandbox would not submit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

import js

from tetris.rules import SPEED_PERCENTS

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id, make
from ...shell.texts import Texts


def icon(name: str) -> Element:
    """One of the symbols in index.html."""
    element = by_id("pause").firstElementChild.cloneNode(True)
    element.firstElementChild.setAttribute("href", f"#i-{name}")
    return element


def button(
    callbacks: Callbacks, label: Element | str, action: Callable[[], object], **attributes: object
) -> Element:
    element = make("button", label, **attributes)
    callbacks.on(element, "click", lambda _: action())
    return element


def setting(label: str, control: Element) -> Element:
    kind = "setting list" if control.localName == "select" else "setting"
    return make("label", make("span", label), control, class_=kind)


def select(name: str, labels: Mapping[str, str], chosen: str) -> Element:
    options = (make("option", label, value=value) for value, label in labels.items())
    element = make("select", *options, name=name)
    element.value = str(chosen)
    return element


def number(name: str, low: float, high: float, **attributes: object) -> Element:
    return make("input", type="number", name=name, min=low, max=high, **attributes)


def speed_field(**attributes: object) -> Element:
    return number(
        "speed", SPEED_PERCENTS[0] / 100, SPEED_PERCENTS[-1] / 100, step=0.1, **attributes
    )


def checkbox(name: str, checked: bool = False) -> Element:
    element = make("input", type="checkbox", name=name)
    element.checked = checked
    return element


def drawing(width: int, height: int, paths: Iterable[tuple[str, str]]) -> Element:
    """Each path after its class. It stretches to fill its place, and is for the eye alone."""
    picture = _shape("svg", viewBox=f"0 0 {width} {height}", preserveAspectRatio="none")
    picture.setAttribute("aria-hidden", "true")
    picture.append(*(_shape("path", d=path, **{"class": str(name)}) for name, path in paths))
    return picture


def _shape(tag: str, **attributes: str) -> Element:
    element = js.document.createElementNS("http://www.w3.org/2000/svg", tag)
    for name, value in attributes.items():
        element.setAttribute(name, value)
    return element


def medal_mark(medal: str, texts: Texts) -> Element:
    return make("i", class_=f"medal {medal}", role="img", aria_label=texts(f"medal.{medal}"))


class CopyBox:
    """Text with a Copy button. It is shown too, since a frame may be refused the clipboard."""

    def __init__(self, callbacks: Callbacks, label: str, texts: Texts, rows: int = 3) -> None:
        self._texts, self._why_empty = texts, ""
        self._area = make("textarea", readonly="", rows=rows, aria_label=label)
        self._status = make("span", class_="quiet", role="status")
        self.button = button(callbacks, texts("dialog.copy"), self._copy)
        self.element = make("div", self._area, self.button, self._status, class_="copy")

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
