"""The settings, a section at a time. Each takes effect, and is stored, as it is changed."""

from __future__ import annotations

import js

from ....binding.callbacks import Callbacks
from ....binding.dom import DomEvent, Element, closest, make
from ...shell.browser.page import Page
from ...shell.browser.theme import follow_settings
from ...storage.settings import CHOICES, INSTANT, RANGES
from ...ui.screens.dialog import Dialog
from ...ui.screens.elements import checkbox, number, select, setting
from ..actions import SettingsActions
from .backup import BackupPanel
from .keys import KeysPanel
from .trial import add_trial_board

SECTIONS = {
    "handling": ("das_ms", "arr_ms", "soft_drop", "das_cut_ms", "guard_ms", "early_presses"),
    "game": ("restart", "countdown", "live_figures"),
    "keys": (),
    "touch": ("touch", "button_size", "left_handed", "vibration"),
    "sound": ("music", "effects"),
    "display": ("theme", "visuals", "high_contrast", "patterns", "reduced_motion"),
    "data": (),
}
UNITS = {"soft_drop": "×", "music": "%", "effects": "%"}


class SettingsDialog(Dialog):
    def __init__(self, page: Page, actions: SettingsActions) -> None:
        self._page, self._actions, preferences, texts = (
            page,
            actions,
            page.app.preferences,
            actions.texts,
        )
        super().__init__(texts("settings.heading"), texts, wide=True)
        self._preferences, self._texts = preferences, texts
        self._panel = make("div", class_="columns")
        self._section = Callbacks()
        tabs = make("fieldset", *map(self._tab, SECTIONS), class_="chips")
        tabs.setAttribute("aria-label", texts("settings.section"))
        self.element.classList.add("tall")
        self.content.append(tabs, self._panel)
        self.callbacks.on(tabs, "change", lambda event: self._show(event.target.value))
        self.callbacks.on(self._panel, "input", self._changed)
        self.callbacks.on(self._panel, "focusout", self._tidy)
        self.callbacks.at_close(lambda: self._section.close())
        follow_settings(self.callbacks, preferences, self._show_settings)

    def open(self) -> None:
        super().open()
        self.content.querySelector("input").click()

    def _tab(self, name: str) -> Element:
        radio = make("input", type="radio", name="section", value=name)
        return make("label", radio, self._texts(f"settings.{name}_section"), class_="chip")

    def _show(self, section: str) -> None:
        self._section.close()
        works = {
            "vibration": hasattr(js.navigator, "vibrate"),
            "theme": self._page.theme.follows_theme_setting,
        }
        names = [name for name in SECTIONS[section] if works.get(name, True)]
        column = make("div", *map(self._row, names), class_="stack")
        self._panel.replaceChildren(column)
        if (about := f"settings.{section}_about") in self._texts:
            column.append(make("p", self._texts(about), class_="quiet"))
        if section == "keys":
            column.prepend(KeysPanel(self._section, self._page).element)
        elif section == "data":
            column.append(BackupPanel(self._section, self._actions).element)
        elif section in ("handling", "display"):
            add_trial_board(self._section, self._panel, self._page)

    def _row(self, name: str) -> Element:
        label, value = self._texts(f"settings.{name}"), getattr(self._preferences.now, name)
        if name in CHOICES:
            labels = {choice: self._texts(f"{name}.{choice}") for choice in CHOICES[name]}
            return setting(label, select(name, labels, value))
        if name not in RANGES:
            return setting(label, checkbox(name, value))
        low, high = RANGES[name]
        slider = make("input", type="range", name=name, min=low, max=high, value=value)
        typed = number(f"{name} typed", low, high, value=value, aria_label=label)
        slider.setAttribute("aria-label", label)
        row = make("div", make("span", label), typed, make("b"), slider, class_="slider")
        self._show_value(row)
        return row

    def _show_settings(self) -> None:
        """Bring the controls up to date, since another tab may have changed a setting."""
        for control in self._panel.querySelectorAll("select[name], input:not([type=number])[name]"):
            value = getattr(self._preferences.now, control.name)
            if control.type == "checkbox":
                control.checked = value
            elif control.value != str(value):
                control.value = value
                if row := control.closest(".slider"):
                    row.querySelector("[type=number]").value = value
                    self._show_value(row)

    def _show_value(self, row: Element) -> None:
        unit, slider = row.querySelectorAll("b, [type=range]")
        name, value = slider.name, int(slider.value)
        instant = (name, value) in (("soft_drop", INSTANT), ("arr_ms", 0))
        unit.textContent = self._texts("settings.instant") if instant else UNITS.get(name, "ms")
        slider.setAttribute(
            "aria-valuetext", f"{'' if instant else value} {unit.textContent}".strip()
        )

    def _changed(self, event: DomEvent) -> None:
        if not (control := closest(event, "[name]")):
            return
        name, value = control.name.split()[0], control.value
        if row := control.closest(".slider"):
            if not value:
                return
            typed, slider = row.querySelectorAll("input")
            slider.value = value  # which rounds it, and keeps it in range
            value = int(slider.value)
            if control == slider:
                typed.value = value
            self._show_value(row)
        self._preferences.change(**{name: control.checked if control.type == "checkbox" else value})
        if name == "effects":
            self._page.audio.play("turn")

    def _tidy(self, event: DomEvent) -> None:
        """A number that was typed gives way to the one that it came to."""
        if row := closest(event, ".slider"):
            typed, slider = row.querySelectorAll("input")
            typed.value = slider.value
