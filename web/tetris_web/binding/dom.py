"""Find and make elements. Text only ever goes in as text, never as HTML."""

from __future__ import annotations

from typing import Any, NoReturn

import js
from pyodide.ffi import jsnull

# JavaScript objects have no Python types. These names say what is meant.
Element = Any
DomEvent = Any


class _Missing:
    """Stands for an element that is not there, since Pyodide's null takes any attribute."""

    def __init__(self, name: str) -> None:
        self.__dict__["_message"] = f"the page has no element with the id {name!r}"

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(self._message)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(self._message)


def by_id(name: str) -> Element:
    """Return the element. If there is none, the result is falsy, and using it is an error."""
    element = js.document.getElementById(name)
    return _Missing(name) if element is jsnull else element


def make(tag: str, *children: Element | str, **attributes: object) -> Element:
    """Make an element, as in `make("p", "Hello", class_="quiet", aria_live="polite")`."""
    element = js.document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.append(*children)
    return element


def embedded() -> bool:
    return bool(js.parent != js.window)


def closest(event: DomEvent, selector: str) -> Element:
    """Return the event's target or its nearest ancestor that matches; falsy if there is none."""
    find = getattr(event.target, "closest", None)
    return find and find(selector)


def show_text(element: Element, text: str) -> None:
    """Give an element a text, and hide it if that is empty."""
    # WebKit can lose a click on a button whose text is replaced while it is pressed.
    if element.textContent != text:
        element.textContent = text
    element.hidden = not text


def set_style(element: Element, **variables: object) -> None:
    """Set CSS variables: `set_style(board, field_height="8px")` sets `--field-height`."""
    style = element.style
    for name, value in variables.items():
        style.setProperty("--" + name.replace("_", "-"), str(value))
