"""A game, as a challenge to send."""

from __future__ import annotations

from functools import cache

from tetris import Game

from ..shell.app import App
from ..ui.sharing import Sharing, fitted_link
from .links import challenge_fragment, tidy_name
from .rival import challenge_for, result_of


class ChallengeSharing(Sharing):
    subject = "challenge"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        replay, result = game.replay(), result_of(game, self.texts)
        self._replay = cache(lambda short: replay.encode(short=short))
        mode = challenge_for(replay, app.site).name
        self.words = self.texts("challenge.words", site=app.site.title, mode=mode, result=result)
        self._sign(app.settings.name)

    def rename(self, name: str) -> None:
        self._sign(name)
        self.app.preferences.change(name=self.name)

    def _sign(self, name: str) -> None:
        self.name = name = tidy_name(name)
        page = self.app.platform.link_to({})
        self.file = self.link = fitted_link(
            lambda short: page + challenge_fragment(self._replay(short), name)
        )
