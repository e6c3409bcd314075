"""A modal dialog. The browser keeps the focus inside it, and puts it back afterwards."""

from __future__ import annotations

from collections.abc import Callable

import js

from ..browser.callbacks import Callbacks
from ..browser.dom import Element, icon, make
from ..texts import Texts


class Dialog:
    """Fill `content`, then `open`. Closing removes it, and closes its `callbacks`."""

    def __init__(self, heading: str, texts: Texts, *, wide: bool = False) -> None:
        self.callbacks = Callbacks()
        self.content = make("div", class_="content")
        close = make(
            "button", icon("close"), class_="bare", aria_label=texts("dialog.close"), data_back=""
        )
        self.element = make(
            "dialog",
            make("header", make("h2", heading), close),
            self.content,
            aria_label=heading,
            class_="wide" if wide else "",
        )
        self.callbacks.on(close, "click", lambda _: self.close())
        self.callbacks.on(self.element, "close", lambda _: self.callbacks.close())
        self.callbacks.at_close(self.element.remove)

    def button(self, label: str, action: Callable[[], None], *, primary: bool = False) -> Element:
        button = make("button", label, class_="primary" if primary else "")
        self.callbacks.on(button, "click", lambda _: action())
        return button

    def open(self) -> None:
        js.document.body.append(self.element)
        self.element.showModal()

    def close(self) -> None:
        self.element.close()
