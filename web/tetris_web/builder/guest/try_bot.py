"""Have an owner's bot play a few pieces as the page will, and write the last reply to out/."""

import json
import os
import sys
from typing import Any

PIECES = 3


def main() -> None:
    sys.path.append("/job/code.zip")
    from tetris import Game, Rules
    from tetris.game.view import View
    from tetris_web.app.modes.bots.messages import read_move, write_view
    from tetris_web.lab.runner import serve

    with open("bot.json") as file:
        loading = json.load(file)
    replies: list[dict[str, Any]] = []
    ask, game = serve(replies.append), Game(Rules.preset("marathon").changed(gravity=False))
    while game.pieces < PIECES and not game.over:
        view = View.of(game)
        ask({"id": 0, "view": write_view(view)} | ({} if game.pieces else loading))
        if replies[-1]["kind"] != "move":
            break
        game.place(read_move(replies[-1]["move"], view)[0])
    os.mkdir("out")
    with open("out/reply.json", "w") as file:
        json.dump(replies[-1], file)
