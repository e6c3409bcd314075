"""Works any screen or dialog from a gamepad: the pad moves the focus, A presses, B goes back."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import js

from ....binding.controls import Action
from ....binding.dom import Element
from ....binding.numbered_pad import menu_name

CONTROLS = "button:not([tabindex]):enabled, select, input:not([type=radio]), input:checked"
STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}
# Each may take a press for itself, as when a button is being rebound.
CATCHERS: list[Callable[[str], bool]] = []


def press(name: str, actions: Mapping[str, Action], confirm: Callable[[], bool]) -> None:
    if any(catch(name) for catch in CATCHERS) or not (standard := menu_name(name, actions)):
        return
    js.document.body.classList.add("gamepad")  # for the focus to show
    js.document.body.classList.toggle("numbered-pad", standard != name)
    _press(standard, confirm)


def _press(name: str, confirm: Callable[[], bool]) -> None:
    dialogs = list(js.document.querySelectorAll("dialog[open]"))
    area = dialogs[-1] if dialogs else js.document.body
    focused = js.document.activeElement
    if name in ("left", "right") and _adjust(focused, STEPS[name]):
        return
    if name in STEPS:
        move_focus(area, STEPS[name])
    elif name == "a" and focused.matches("button, [type=checkbox]"):
        focused.click()
    elif name in ("a", "start") and not dialogs:
        confirm()
    elif name == "b":
        for back in _shown(area, "[data-back]")[:1]:
            back.click()


def _shown(area: Element, selector: str) -> list[Element]:
    return [
        element
        for element in area.querySelectorAll(selector)
        if element.getClientRects().length and not element.closest("[inert]")
    ]


def move_focus(area: Element, step: int) -> None:
    focused = js.document.activeElement
    if controls := _shown(area, CONTROLS):
        place = controls.index(focused) + step if focused in controls else 0
        controls[place % len(controls)].focus()


def _adjust(control: Element, step: int) -> bool:
    """Change a control that has a value, as an arrow key would."""
    if control.matches("[type=radio]"):
        group = list(control.closest("fieldset").elements)
        chosen = group[(group.index(control) + step) % len(group)]
        chosen.focus()
        chosen.click()
        return True
    if control.matches("select"):
        control.selectedIndex = (control.selectedIndex + step) % control.length
    elif control.matches("[type=range], [type=number]"):
        control.stepUp() if step > 0 else control.stepDown()
    else:
        return False
    for kind in ("input", "change"):
        control.dispatchEvent(js.Event.new(kind, bubbles=True))
    return True
