"""Shows a modal dialog. The browser keeps the focus inside it, and puts it back afterwards."""

from __future__ import annotations

from collections.abc import Callable

import js

from ....binding.callbacks import Callbacks
from ...shell.browser.states import OPEN_DIALOGS
from ...shell.texts import Texts
from .elements import CopyBox
from .parts import Parts


class Dialog:
    """A dialog holds a copy of a template, its `parts`, under a heading and a Close button.

    Closing it removes it, and closes its `callbacks`. Its `classes` may be "wide" and "tall".
    """

    def __init__(self, template_id: str, heading: str, classes: str = "") -> None:
        self.callbacks, self.parts = Callbacks(), Parts(template_id)
        frame = Parts("dialog-frame", heading=heading)
        frame["content"].append(self.parts.content)
        frame.on_click(self.callbacks, close=self.close)
        self.element, self.close_button = frame["root"], frame["close"]
        self.element.className = classes
        self.element.setAttribute("aria-label", heading)
        self.callbacks.on(self.element, "close", lambda _: self.callbacks.close())
        self.callbacks.at_close(self.element.remove)

    def open(self) -> None:
        js.document.body.append(self.element)
        self.element.showModal()
        OPEN_DIALOGS.append(self.element)
        self.callbacks.at_close(lambda: OPEN_DIALOGS.remove(self.element))

    def close(self) -> None:
        self.element.close()

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """Return an action that closes the dialog first."""

        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act


class TextDialog(Dialog):
    """Shows a text to copy, under a few words `about` it."""

    def __init__(
        self, heading: str, text: str, texts: Texts, *, about: str, label: str, rows: int
    ) -> None:
        super().__init__("text-dialog", heading)
        self.parts.write(about=about)
        area = self.parts["text"]
        area.rows = rows
        area.setAttribute("aria-label", label)
        CopyBox(self.callbacks, area, texts).show(text)


def confirm(question: str, texts: Texts, delete: Callable[[], None]) -> None:
    dialog = Dialog("confirm-dialog", texts("dialog.sure"))
    dialog.parts.write(question=question)
    dialog.parts.on_click(dialog.callbacks, keep=dialog.close, delete=dialog.closing(delete))
    dialog.open()
