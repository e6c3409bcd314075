"""The Custom mode's form. Its options are those of an address, so they make a link."""

from __future__ import annotations

from collections.abc import Mapping

from ..modes.address import Address
from ..shell.app import App
from ..shell.scene import Presenter
from ..ui.start_card import StartCard


class CustomForm(Presenter):
    """The form's logic. It plays as its `sheet` does: a new game, or a saved one."""

    drawn_by = "home.screens.custom.CustomDialog"

    def __init__(self, app: App, sheet: StartCard) -> None:
        super().__init__(app)
        self.kind, self.sheet = sheet.kind, sheet

    def problems(self, options: Mapping[str, str]) -> list[str]:
        return Address(options, self.app.site, in_form=True).rules(self.kind.mode)[1]

    def link(self, options: Mapping[str, str]) -> str:
        return self.app.platform.link_to({"mode": self.kind.mode, **options})

    def keep(self, options: Mapping[str, str]) -> None:
        self.app.selection.choose_rules(options)
