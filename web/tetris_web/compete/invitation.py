"""What a challenge opens on: the title, as a card about the result to beat."""

from __future__ import annotations

from tetris import Replay, ReplayError

from ..app.choices import Choices
from ..app.library import Library
from ..app.modes import Setup
from ..app.navigator import Navigator
from ..app.scenes.title import Title
from ..app.stored.history import MOST_GAMES
from ..app.stored.lines import Line
from ..binding.controls import Action, Command
from .challenge import Challenge, details, result_of


class Invitation(Title):
    chooser = None
    has_other_modes = True
    offers_lesson = offers_rules = False

    def __init__(
        self, go: Navigator, choices: Choices, library: Library, setup: Setup, challenge: Challenge
    ) -> None:
        self._navigator, self._own_setup, self._challenge = go, setup, challenge
        self._texts = choices.site.texts
        self._try: Line | None = None
        super().__init__(go, choices, library, "", embedded=go.embedded)
        self.is_card = True
        self.announcement = f"{self.subject}. {self.description}"

    def _setup(self) -> Setup:
        return self._own_setup

    def _read_history(self) -> None:
        """Look for the player's latest try, which they can send back. It shows no bests."""

        async def read() -> None:
            setup, history = self.setup, self._library.history
            lines = await history.lines(setup.table, "latest", MOST_GAMES)
            tries = (
                line
                for line in lines
                if (line.seed, line.against) == (setup.seed, setup.against) and line.seed_chosen
            )
            self._try = next((line for line in tries if line.has_replay), None)
            self.changed()

        if not self.setup.races_own:
            self._library.run(read())

    @property
    def linked(self) -> str:
        """The label of the way to send a challenge from here."""
        if self.setup.races_own:
            return self._texts("result.challenge")
        return self._texts("challenge.send_back") if self._try else ""

    def open_linked(self) -> None:
        async def send() -> None:
            game = self._challenge.game
            if self._try:
                try:
                    replay = Replay.decode(await self._library.history.replay(self._try))
                except ReplayError as error:
                    self._problem = self._texts(f"replay.{error.fault}")
                    self.changed()
                    return
                game = await self._library.played_through(replay)
            if self._is_open:
                self.go.compete(lambda competing: competing.challenge(game))

        self._library.run(send())

    def details(self) -> dict[str, object]:
        return details(self._challenge.game)

    @property
    def subject(self) -> str:
        return self._texts("challenge.beat", result=result_of(self._challenge.game, self._texts))

    @property
    def description(self) -> str:
        setup = self.setup
        kind = "own" if setup.races_own else "named" if setup.against else "nameless"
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
