"""A replay, as a link or a file to send."""

from __future__ import annotations

from collections.abc import Sequence

from tetris import Replay

from ..modes.names import rules_name
from ..shell.app import App
from ..shell.replay_links import REPLAY_MARK, RIVAL_MARK
from ..storage.player_data import played_through
from ..ui.sharing import Sharing, fitted_link


class ReplaySharing(Sharing):
    subject = "replay"

    def __init__(self, app: App, replays: Sequence[Replay]) -> None:
        def text(short: bool) -> str:
            return RIVAL_MARK.join(replay.encode(short=short) for replay in replays)

        super().__init__(app)
        self._replay, page = replays[0], app.platform.link_to({})
        self.words = self.texts("viewer.title", name=rules_name(self._replay.rules, self.texts))
        self.link = fitted_link(lambda short: page + REPLAY_MARK + text(short))
        self.file = text(False)
        # A match is more than its pieces.
        self.can_be_a_challenge = len(replays) == 1 and self.navigator.has("challenges")

    def send_as_challenge(self) -> None:
        async def send() -> None:
            game = await played_through(self._replay, self.app.data.tasks)
            self.navigator.go("challenges.send", game)

        self.navigator.start(send())  # on the scene, since this dialog closes first
