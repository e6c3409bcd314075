"""Set up a position with `start`, and then `play` a script on it.

A script is words with spaces between them:

    left right cw ccw half hold soft_drop hard_drop    tap that button, taking no time
    +left  -left                                       press it, or release it
    250ms                                              let time pass
    soft_drop_to_floor                                 tap soft drop until the piece rests
    left*3                                             any word, so many times
"""

from tests.support.paths import TESTS
from tetris import Board, Button, Game, Handling, Rules, events

DATA = TESTS / "engine" / "data"
PRESETS = ["marathon", "classic", "rainbow", "pentomino"]
BUTTONS = {
    "left": Button.LEFT,
    "right": Button.RIGHT,
    "cw": Button.ROTATE_CW,
    "ccw": Button.ROTATE_CCW,
    "half": Button.ROTATE_180,
    "hold": Button.HOLD,
    "soft_drop": Button.SOFT_DROP,
    "hard_drop": Button.HARD_DROP,
}


def start(queue="", board="", preset="marathon", *, seed=0, handling=None, **settings):
    rules = Rules.preset(preset).changed(**settings) if settings else Rules.preset(preset)
    return Game(rules, seed, handling=handling or Handling(), board=Board.parse(board), queue=queue)


def play(game, script):
    """Play a script on the game, and return the events."""
    happened = []
    for written in script.split():
        word, _, times = written.partition("*")
        for _ in range(int(times or 1)):
            happened += _do(game, word)
    return happened


def _do(game, word):
    if word == "soft_drop_to_floor":
        happened, pieces = [], game.pieces
        while game.pieces == pieces and not _rests(game):
            happened += _do(game, "soft_drop")
        return happened
    if word.endswith("ms"):
        return game.advance(int(word.removesuffix("ms")))
    if word[0] == "+":
        return game.press(BUTTONS[word[1:]])
    if word[0] == "-":
        return game.release(BUTTONS[word[1:]])
    return game.press(BUTTONS[word]) + game.release(BUTTONS[word])


def _rests(game):
    return any(game.board.filled(x, y - 1) for x, y in game.piece.cells)


def locks(happened):
    return [event for event in happened if isinstance(event, events.Locked)]


def last_clear(happened):
    return locks(happened)[-1].clear


def times_of(kind, game, ms):
    """Wait so long, and say after how many milliseconds each event of this kind came."""
    return [now for now in range(1, ms + 1) for event in game.advance(1) if isinstance(event, kind)]


def ms_until_lock(game):
    now = game.time_ms
    return locks(game.advance(30_000))[0].time_ms - now


def column(game):
    """Return the column of the piece's leftmost cell."""
    return min(x for x, _ in game.piece.cells)


def drawn(picture, left, top):
    """Return the cells of a picture such as ".#./###" whose top left corner is at (left, top)."""
    rows = enumerate(picture.split("/"))
    return {(left + x, top - y) for y, row in rows for x, mark in enumerate(row) if mark == "#"}


def state(game):
    """Return all that a player can see of a game."""
    colours = [tile.colour for row in game.board.rows for tile in row if tile]
    seen = "board piece previews held can_hold score lines pieces ending time_ms"
    return {name: getattr(game, name) for name in seen.split()} | {"colours": colours}


def landed(happened):
    [lock] = locks(happened)
    return set(lock.piece.cells), lock.clear.spin


def wanted(placement):
    return set(placement.cells), placement.spin
