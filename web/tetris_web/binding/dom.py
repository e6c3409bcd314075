"""Find and make elements. Text only ever goes in as text, never as HTML."""

from __future__ import annotations

from typing import Any

import js

# JavaScript objects have no Python types. These names say what is meant.
Element = Any
DomEvent = Any


def by_id(name: str) -> Element:
    return js.document.getElementById(name)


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
    element.textContent, element.hidden = text, not text


def set_style(element: Element, **variables: object) -> None:
    """Set CSS variables: `set_style(board, field_height="8px")` sets `--field-height`."""
    style = element.style
    for name, value in variables.items():
        style.setProperty("--" + name.replace("_", "-"), str(value))
