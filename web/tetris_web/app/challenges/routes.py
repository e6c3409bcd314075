"""The ways into a challenge, and of sending one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from tetris import Game, Replay, ReplayError
from tetris.replay.timeline import Timeline

from ..modes.kinds import ChallengeGame
from ..modes.making import challenge_of
from ..modes.recognising import challenge_for
from ..shell.app import App, Opening
from ..shell.replay_links import replays_in
from ..ui.waiting import Waiting, wait_for
from .invitation import Invitation
from .links import challenge_fragment, read_challenge
from .race import Race
from .rival import PlayedRival
from .sharing import Challenge


def invite(app: App, link: str, linked: bool = False) -> None:
    """Open the card of a challenge that was sent. A `linked` one is the address's."""
    text, name = read_challenge(link)
    if replay := _decoded(app, text):
        if linked:
            app.selection.linked_fragment = challenge_fragment(text, name)
            app.selection.linked_name = name
        _show_card(app, replace(challenge_for(replay, app.site), sender=name))


def race_own(app: App, text: str, mode: str) -> None:
    """Open the card of a race against one of the player's own games."""
    app.selection.drop_fragment()
    if replay := _decoded(app, replays_in(text)[0]):
        _show_card(app, replace(challenge_of(replay, mode, app.site), is_own=True))


def start(app: App, kind: ChallengeGame, opening: Opening) -> None:
    _once_played(app, kind, lambda rival: app.navigator.open(Race(app, kind, opening, rival)))


def to_send(app: App, game: Game) -> Challenge:
    return Challenge(app, game)


def _decoded(app: App, text: str) -> Replay | None:
    try:
        return Replay.decode(text)
    except ReplayError as error:
        app.home(app.texts(f"replay.{error.fault}"))
        return None


def _show_card(app: App, kind: ChallengeGame) -> None:
    _once_played(app, kind, lambda rival: app.navigator.open(Invitation(app, kind, rival)))


def _once_played(app: App, kind: ChallengeGame, then: Callable[[PlayedRival], None]) -> None:
    async def play(waiting: Waiting) -> None:
        timeline = Timeline(kind.rival)
        await waiting.through(timeline.prepare(), kind.rival.duration_ms)
        timeline.seek(kind.rival.duration_ms)
        then(PlayedRival(timeline, timeline.playback.game))

    wait_for(app, play)
