"""Fuzz the readers of what a post holds. Each function makes one input, reads it and uses it."""

from random import Random
from urllib.parse import quote

from markdown import markdown

from tests.support.storage import REPLAY
from tests.support.visit import Visit
from tetris import Board, fumen
from tetris_web.posts.blocks import FourfoldExtension

from . import damage

PAGES = fumen.write([fumen.Page(Board.parse("#########."), None, "#Q=[T](I)OS;Done")] * 2)
BLOCKS = [
    f'```fourfold animate rows=6 caption="A <b>" page=2\n{PAGES}\n```',
    "```fourfold play height=400 theme=dark\n?board=XX../X...&queue=TO&goal=lines:1\n```",
    f"> ~~~fourfold page=1\n> {REPLAY}\n> ~~~",
]


def markdown_block(dice: Random) -> None:
    markdown(damage.text(dice, dice.choice(BLOCKS)), extensions=[FourfoldExtension(site="game")])


def fumen_link(dice: Random) -> None:
    page = Visit("?" + quote(damage.text(dice, PAGES), errors="replace"))
    if page.screen == "pages":
        page.scene.turn_to(2)
        page.scene.try_from_here()
        assert page.screen in ("playing", "over")
