"""What the game tells the page around it. docs/embedding.md promises these names."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tetris import Game

from .scenes.scene import Scene, Screen

if TYPE_CHECKING:
    from .scenes.solo import Solo

Tell = Callable[..., None]  # takes a message's type, and its fields by name


def state_of(scene: Scene) -> dict[str, object]:
    """What `window.fourfold.state()` returns."""
    state: dict[str, object] = {"screen": str(scene.screen)}
    for game in scene.games[:1]:
        state |= game_state(game) | {"mode": scene.mode, "level": game.level}
        state |= {"time": game.time_ms, "replay": game.replay().encode()}
    for rival in scene.games[1:]:
        state["rival"] = rival_state(rival)
    return state | scene.details()


def game_state(game: Game) -> dict[str, object]:
    """The part that the lab reports too."""
    piece = game.piece
    return {
        "seed": game.seed,
        "score": game.score,
        "lines": game.lines,
        "pieces": game.pieces,
        "board": str(game.board),
        "piece": piece and {"name": piece.name, "cells": piece.cells},
    }


def rival_state(game: Game) -> dict[str, object]:
    return {"board": str(game.board), "pieces": game.pieces, "lines": game.lines}


class Outbox:
    """Holds messages back until `ready` has gone, since a link can start a game before that."""

    def __init__(self, send: Tell) -> None:
        self._send = send
        self._held: list[tuple[str, dict[str, object]]] | None = []

    def tell(self, kind: str, **fields: object) -> None:
        if self._held is None:
            self._send(kind, **fields)
        else:
            self._held.append((kind, fields))

    def open(self) -> None:
        held, self._held = self._held or [], None
        for kind, fields in [("ready", {}), *held]:
            self._send(kind, **fields)


class Reporter:
    """Sends the messages of one game: its start, each new score, and its end."""

    def __init__(self, scene: Solo, tell: Tell) -> None:
        self._scene, self._tell = scene, tell
        self._told: tuple[int, int] | None = (scene.game.score, scene.game.lines)
        scene.driver.listeners.append(lambda happened: self._report())
        if scene.is_new:
            tell("start", mode=scene.mode, seed=scene.game.seed)

    def _report(self) -> None:
        if self._told is None:  # the end has been told
            return
        game = self._scene.game
        if self._told != (game.score, game.lines):
            self._told = (game.score, game.lines)
            self._tell("score", **_totals(game))
        if self._scene.screen is Screen.OVER:
            self._told = None
            more = {"ending": self._scene.ending, "time": game.time_ms}
            self._tell("gameover", **_totals(game), **more, replay=game.replay().encode())


def _totals(game: Game) -> dict[str, int]:
    return {"score": game.score, "lines": game.lines, "level": game.level}
