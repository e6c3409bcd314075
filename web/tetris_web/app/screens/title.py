"""The title screen: choose a mode, see its controls, play."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button, Rules

from ..actions import Command
from ..address import Address
from ..browser.callbacks import Callbacks
from ..browser.dom import DomEvent, by_id, closest
from ..texts import Texts


class Title:
    def __init__(
        self, callbacks: Callbacks, address: Address, texts: Texts, play: Callable[[], None]
    ) -> None:
        self._texts = texts
        self._play = play
        by_id("address-problem").textContent = "\n".join(address.problems)
        for choice in by_id("modes").elements:
            if choice.value == address.mode:
                choice.checked = True
        self._describe()
        callbacks.on(by_id("modes"), "change", lambda _: self._describe())
        callbacks.on(by_id("title"), "click", self._clicked)

    @property
    def mode(self) -> str:
        """The page remembers the choice, which may have been made before Python was up."""
        return str(by_id("modes").querySelector(":checked").value)

    def _clicked(self, event: DomEvent) -> None:
        if closest(event, "#play, .above"):
            self._play()

    def _describe(self) -> None:
        rules = Rules.preset(self.mode)
        by_id("mode-description").textContent = self._texts(f"mode.{self.mode}.description")
        for entry in by_id("legend").children:
            names = entry.dataset.actions.split()
            keys = entry.querySelectorAll("kbd")
            for name, key in zip(names, keys, strict=True):
                key.hidden = name not in Command.__members__ and not rules.allows(Button[name])
            entry.hidden = all(key.hidden for key in keys)
