"""Fourfold in a window. It needs `pip install pygame-ce`."""

import random

import pygame as pg

from tetris import Button, Game, Piece, Rules
from tetris.session import Person, Phase, Round

RULES = Rules.preset("marathon")
COLOURS = dict(RULES.colours)
CELL = 30  # pixels
KEYS = {pg.K_LEFT: Button.LEFT, pg.K_RIGHT: Button.RIGHT, pg.K_c: Button.HOLD}
KEYS |= {pg.K_DOWN: Button.SOFT_DROP, pg.K_SPACE: Button.HARD_DROP}
KEYS |= {pg.K_UP: Button.ROTATE_CW, pg.K_z: Button.ROTATE_CCW}
NOTES = {Phase.PAUSED: "Paused\nP goes on", Phase.OVER: "Game over\nN plays again"}


def square(x: int, y: int) -> pg.Rect:
    """Return a cell's place on the screen. The game's y goes up from the floor.

    Two rows show above the field, where pieces come in.
    """
    return pg.Rect((6 + x) * CELL, (RULES.height + 2 - y) * CELL, CELL - 1, CELL - 1)


def draw(screen: pg.Surface, font: pg.Font, game: Game, note: str) -> None:
    def stamp(piece: Piece | None, dx: int = 0, dy: int = 0, outline: int = 0) -> None:
        if piece:
            for x, y in piece.cells:
                pg.draw.rect(screen, COLOURS[piece.name], square(x + dx, y + dy), outline, 4)

    screen.fill("#1a2036")
    screen.fill("#080b14", square(0, 0).union(square(RULES.width - 1, RULES.height - 1)))
    for y, row in enumerate(game.board.rows):
        for x, tile in enumerate(row):
            if tile:
                pg.draw.rect(screen, COLOURS[tile.letter], square(x, y), 0, 4)
    stamp(game.ghost, outline=2)
    stamp(game.piece)
    stamp(game.held, -8, -3)  # from where it came in
    for place, piece in enumerate(game.previews):
        stamp(piece, 8, -3 - 3 * place)
    totals = f"Score {game.score}\nLines {game.lines}\n\n{note}"
    for text, x, y in [("Hold", -5, 19), ("Next", 11, 19), (totals, -5, 14)]:
        screen.blit(font.render(text, True, "white"), square(x, y))
    pg.display.flip()


def play(screen: pg.Surface) -> bool:
    """Play one game, and say whether another is wanted."""
    game = Game(RULES, seed=random.getrandbits(32))
    round, font, clock = Round(Person(game)), pg.Font(size=28), pg.Clock()
    round.start(pg.time.get_ticks())
    while True:
        now = pg.time.get_ticks()
        for event in pg.event.get():
            if event.type == pg.QUIT or (event.type == pg.KEYDOWN and event.key == pg.K_n):
                return event.type != pg.QUIT
            if event.type == pg.KEYDOWN and event.key == pg.K_p:
                (round.start if round.phase is Phase.PAUSED else round.pause)(now)
            elif event.type == pg.KEYDOWN and event.key in KEYS:
                round.press(KEYS[event.key], now)  # the game repeats it until it is released
            elif event.type == pg.KEYUP and event.key in KEYS:
                round.release(KEYS[event.key], now)
            elif event.type == pg.WINDOWFOCUSLOST:
                round.pause(now)
        round.tick(now)
        draw(screen, font, game, NOTES.get(round.phase, ""))
        clock.tick(60)


if __name__ == "__main__":
    pg.init()
    pg.display.set_caption("Fourfold: arrows, Z, Space, C to hold, P to pause")
    window = pg.display.set_mode(((RULES.width + 12) * CELL, (RULES.height + 4) * CELL))
    while play(window):
        pass
