"""Copies a <template> from a markup.html, and finds the elements that it names."""

from __future__ import annotations

from collections.abc import Callable

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import Element, by_id


class Parts:
    """Holds a copy of a template, where `parts["name"]` is the element with `data-part="name"`.

    Adding `content` to the page moves the whole copy there. Each keyword gives a part its text.
    """

    def __init__(self, template_id: str, /, **texts: str) -> None:
        self.content = js.document.importNode(by_id(template_id).content, True)
        named = self.content.querySelectorAll("[data-part]")
        self._named = {each.getAttribute("data-part"): each for each in named}
        self.write(**texts)

    def __getitem__(self, name: str) -> Element:
        return self._named[name]

    def write(self, /, **texts: str) -> None:
        """Give each named part a text, which is never read as HTML."""
        for name, text in texts.items():
            self[name].textContent = text

    def on_click(self, callbacks: Callbacks, /, **actions: Callable[[], object]) -> None:
        """Give each named part an action, until `callbacks` is closed."""
        for name, action in actions.items():
            on_click(callbacks, self[name], action)

    def mount(self, callbacks: Callbacks, parent: Element) -> None:
        """Add the part named "root" to `parent`, until `callbacks` is closed."""
        parent.append(self["root"])
        callbacks.at_close(lambda: self["root"].remove())


def on_click(callbacks: Callbacks, element: Element, action: Callable[[], object]) -> None:
    callbacks.on(element, "click", lambda _: action())
