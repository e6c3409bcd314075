"""The card at the end of a game."""

from __future__ import annotations

from tetris import Game

from ..browser.dom import by_id, make
from ..texts import Texts


def show_result(game: Game, texts: Texts) -> None:
    by_id("result-heading").textContent = texts("result.game_over")
    by_id("result-headline").textContent = texts.number(game.score)
    figures = {
        "board.lines": game.lines,
        "board.level": game.level,
        "board.pieces": game.pieces,
        "board.time": texts.clock(game.time_ms),
    }
    by_id("result-figures").replaceChildren(
        *(
            make("div", make("dt", texts(key), class_="label"), make("dd", str(value)))
            for key, value in figures.items()
        )
    )
