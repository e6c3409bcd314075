"""A modal dialog. The browser keeps the focus inside it, and puts it back afterwards."""

from __future__ import annotations

from collections.abc import Callable

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import make
from ...shell.browser.states import OPEN_DIALOGS
from ...shell.texts import Texts
from .elements import button, icon


class Dialog:
    """Fill `content`, then `open`. Closing removes it, and closes its `callbacks`."""

    def __init__(self, heading: str, texts: Texts, *, wide: bool = False) -> None:
        self.callbacks = Callbacks()
        self.content = make("div", class_="content")
        label = texts("dialog.close")
        close = button(
            self.callbacks, icon("close"), self.close, class_="bare", aria_label=label, data_back=""
        )
        self.element = make(
            "dialog",
            make("header", make("h2", heading), close),
            self.content,
            aria_label=heading,
            class_="wide" if wide else "",
        )
        self.callbacks.on(self.element, "close", lambda _: self.callbacks.close())
        self.callbacks.at_close(self.element.remove)

    def open(self) -> None:
        js.document.body.append(self.element)
        self.element.showModal()
        OPEN_DIALOGS.append(self.element)
        self.callbacks.at_close(lambda: OPEN_DIALOGS.remove(self.element))

    def close(self) -> None:
        self.element.close()


def confirm(question: str, texts: Texts, delete: Callable[[], None]) -> None:
    dialog = Dialog(texts("dialog.sure"), texts)

    def agree() -> None:
        dialog.close()
        delete()

    keep = button(dialog.callbacks, texts("dialog.keep"), dialog.close, autofocus="")
    yes = button(dialog.callbacks, texts("dialog.delete"), agree, class_="deletes")
    dialog.content.append(make("p", question), make("div", keep, yes, class_="copy"))
    dialog.open()
