"""The pygame example plays on SDL's dummy drivers. A test is a script that yields a frame."""

import time

import pygame as pg
import pytest

from tests.examples import seeded
from tests.support.paths import ROOT
from tetris import Button

KEYS = {
    Button.LEFT: pg.K_LEFT,
    Button.RIGHT: pg.K_RIGHT,
    Button.SOFT_DROP: pg.K_DOWN,
    Button.ROTATE_CW: pg.K_UP,
    Button.ROTATE_CCW: pg.K_z,
    Button.HOLD: pg.K_c,
    Button.HARD_DROP: pg.K_SPACE,
}
CELL = 30
COLOURS = dict(seeded.first_game().rules.colours)
FIELD, HOLD, NEXT = range(10), range(-5, -1), range(11, 15)  # columns of squares


def squares(columns=FIELD, across=CELL // 2):
    """Return the letter of each square that has a piece's colour this far from its left."""
    window, letters = pg.display.get_surface(), {c: letter for letter, c in COLOURS.items()}
    seen = {
        (x, y): window.get_at(((6 + x) * CELL + across, (22 - y) * CELL + CELL // 2))
        for x in columns
        for y in range(22)
    }
    return {cell: letters[c.hex[:7]] for cell, c in seen.items() if c.hex[:7] in letters}


def ghost():
    return squares(across=0).keys() - squares().keys()


def post(kind, key):
    pg.event.post(pg.Event(kind, key=key))


def tap(key):
    post(pg.KEYDOWN, key)
    post(pg.KEYUP, key)


def until(condition):
    deadline = time.monotonic() + 30
    yield
    while not condition():
        assert time.monotonic() < deadline
        yield


@pytest.fixture
def written(monkeypatch):
    """Return the texts of the latest frame."""
    texts = []

    class Font(pg.Font):
        def render(self, text, *details):
            texts[:] = [*texts[-2:], text]
            return super().render(text, *details)

    monkeypatch.setattr(pg, "Font", Font)
    return lambda: "\n".join(texts)


@pytest.fixture
def play(monkeypatch):
    """Take a step of the script after each frame, and close the window when it ends."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")

    def run(script):
        def flip():
            if next(script, "ended") == "ended":
                pg.event.post(pg.Event(pg.QUIT))

        monkeypatch.setattr(pg.display, "flip", flip)
        seeded.run(ROOT / "docs/examples/pygame_game.py")
        assert script.gi_frame is None, "the game ended before the script did"

    yield run
    pg.quit()


def test_each_key_does_what_it_does_to_the_engine(play, written):
    def script():
        twin = seeded.first_game()
        for button in [*KEYS, Button.ROTATE_CW, Button.LEFT, Button.LEFT]:
            tap(KEYS[button])
            twin.tap(button)
            yield
            assert ghost() == set(twin.ghost.cells)
        rows = enumerate(twin.board.rows)
        stack = {(x, y): tile.letter for y, row in rows for x, tile in enumerate(row) if tile}
        assert len(stack) == 4 and stack.items() <= squares().items()
        assert list(squares(HOLD).values()) == [twin.held.name] * 4
        assert sorted(squares(NEXT).values()) == sorted([p.name for p in twin.previews] * 4)
        assert "Score 0" not in written()

    play(script())


def test_a_held_key_repeats_until_it_is_released(play):
    def script():
        post(pg.KEYDOWN, pg.K_LEFT)
        yield from until(lambda: min(ghost())[0] == 0)
        post(pg.KEYUP, pg.K_LEFT)
        tap(pg.K_RIGHT)
        yield
        height = min(y for _, y in squares())
        yield from until(lambda: min(y for _, y in squares()) < height - 1)
        assert min(ghost())[0] == 1

    play(script())


def test_pause_game_over_and_restart(play, written):
    def script():
        pg.event.post(pg.Event(pg.WINDOWFOCUSLOST))
        tap(pg.K_SPACE)
        yield
        assert "Paused" in written() and "Score 0" in written()
        for paused in (False, True, False):
            tap(pg.K_p)
            yield
            assert ("Paused" in written()) == paused
        for _ in range(30):
            tap(pg.K_SPACE)
        yield
        assert "Game over" in written()
        tap(pg.K_n)
        yield
        assert "Game over" not in written() and len(squares()) == 4

    play(script())
