"""A game, as a challenge to send."""

from __future__ import annotations

from functools import cache

from tetris import Game

from ..modes.recognising import challenge_for
from ..shell.app import App
from ..ui.sharing import Sendable, fitted_link
from .links import challenge_fragment, tidy_name
from .rival import result_of


class Challenge(Sendable):
    subject = "challenge"

    def __init__(self, app: App, game: Game) -> None:
        replay, result = game.replay(), result_of(game, app.texts)
        self._app, self._replay = app, cache(lambda short: replay.encode(short=short))
        mode = challenge_for(replay, app.site).name
        self.words = app.texts("challenge.words", site=app.site.title, mode=mode, result=result)
        self.name: str = tidy_name(app.settings.name)

    @property
    def link(self) -> str:
        page = self._app.platform.link_to({})
        return fitted_link(lambda short: page + challenge_fragment(self._replay(short), self.name))

    @property
    def file(self) -> str:
        return self.link

    def rename(self, name: str) -> None:
        self.name = tidy_name(name)
        self._app.preferences.change(name=self.name)
