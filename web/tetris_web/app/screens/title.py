"""The title screen: choose a mode, see its controls, play."""

from __future__ import annotations

from collections.abc import Callable

from tetris import Button

from ..actions import Command
from ..address import Address
from ..browser.callbacks import Callbacks
from ..browser.dom import DomEvent, by_id, closest
from ..site_data import Site


class Title:
    def __init__(
        self, callbacks: Callbacks, site: Site, address: Address, play: Callable[[], None]
    ) -> None:
        self._site = site
        self._address = address
        self._play = play
        for choice in by_id("modes").elements:
            if choice.value == address.mode:
                choice.checked = True
        self._describe()
        callbacks.on(by_id("modes"), "change", lambda _: self._describe())
        callbacks.on(by_id("title"), "click", self._clicked)
        callbacks.on_click("embed", self._embed)

    @property
    def mode(self) -> str:
        """The page remembers the choice, which may have been made before Python was up."""
        return str(by_id("modes").querySelector(":checked").value)

    def step(self, places: int) -> None:
        """Choose the next mode, or the one before."""
        modes = list(self._site.modes)
        by_id("modes").elements.item((modes.index(self.mode) + places) % len(modes)).click()

    def _embed(self) -> None:
        from .embed import open_embed_dialog  # dialogs load when opened, to start sooner

        open_embed_dialog(self._site, self.mode)

    def _clicked(self, event: DomEvent) -> None:
        if closest(event, "#play, .above"):
            self._play()

    def _describe(self) -> None:
        rules, problems = self._address.rules(self.mode)
        by_id("address-problem").textContent = "\n".join(problems)
        by_id("mode-description").textContent = self._site.texts(f"mode.{self.mode}.description")
        for entry in by_id("legend").children:
            names = entry.dataset.actions.split()
            keys = entry.querySelectorAll("kbd")
            for name, key in zip(names, keys, strict=True):
                key.hidden = name not in Command.__members__ and not rules.allows(Button[name])
            entry.hidden = all(key.hidden for key in keys)
