"""What a challenge opens on: the title, as a card about the result to beat."""

from __future__ import annotations

from ..app.choices import Choices
from ..app.library import Library
from ..app.modes import Setup
from ..app.navigator import Navigator
from ..app.scenes.title import Title
from ..binding.controls import Action, Command
from .challenge import Challenge, details, result_of


class Invitation(Title):
    chooser = None
    linked = ""
    has_other_modes = True
    offers_lesson = offers_rules = False

    def __init__(
        self, go: Navigator, choices: Choices, library: Library, setup: Setup, challenge: Challenge
    ) -> None:
        self._navigator, self._own_setup, self._challenge = go, setup, challenge
        self._texts = choices.site.texts
        super().__init__(go, choices, library, "", embedded=go.embedded)
        self.is_card = True
        self.announcement = f"{self.subject}. {self.description}"

    def _setup(self) -> Setup:
        return self._own_setup

    def open(self) -> None:
        """It shows no bests."""

    def details(self) -> dict[str, object]:
        return details(self._challenge.game)

    @property
    def subject(self) -> str:
        return self._texts("challenge.beat", result=result_of(self._challenge.game, self._texts))

    @property
    def description(self) -> str:
        setup = self.setup
        kind = "own" if self._challenge.is_own else "named" if setup.against else "nameless"
        return self._texts(f"challenge.{kind}", name=setup.against, mode=setup.name)

    @property
    def standing(self) -> str:
        return "" if self.setup.ranked else self._texts("challenge.unranked")

    def show_modes(self) -> None:
        self._choices.drop_fragment()
        self.go.title()
        if isinstance(title := self._navigator.scene, Title):
            title.show_modes()

    def start(self, *, resume: bool) -> None:
        self.go.restore(self.saved) if resume and self.saved else self.restart()

    def restart(self) -> None:
        self.go.play(self.setup)

    def back(self) -> None:
        self.show_modes()

    def wants(self, action: Action) -> bool:
        return action is Command.PAUSE

    def press(self, source: str, action: Action, at_ms: float) -> None:
        if source == "Escape":
            self.back()
