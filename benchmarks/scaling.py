"""Compare time and memory for a usual job and ten times that: `python -m benchmarks.scaling`."""

import sys
import tracemalloc
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "web"))

from tests.support.storage import Storage, Tab, record
from tetris import Button, Game, Replay, Review, Rules, placements
from tetris_web.app.storage.history import PLACES

ROUNDS = 3
MOST = 15  # times the usual cost: ten, with room for noise and for lists that grow in steps
PIECES, LINES, ATTACKS, TABLES = 500, 2000, 2000, 10
FIELDS = {1: (10, 20), 10: (40, 50)}
ENDLESS = Rules.preset("marathon").changed(top_out=False)
MOVES = (Button.LEFT, Button.RIGHT, Button.ROTATE_CW)
Work = Callable[[], object]


def played(pieces: int, rules: Rules = ENDLESS) -> Game:
    game = Game(rules, seed=1)
    for piece in range(pieces):
        for button in (*[MOVES[piece % 3]] * (piece % 5), Button.HARD_DROP):
            game.press(button)
            game.advance(40)
            game.release(button)
    return game


@cache
def replay(scale: int) -> Replay:
    return played(PIECES * scale).replay()


def race(scale: int) -> Game:
    """Return a race in which every piece clears a line."""
    bars = ENDLESS.changed(width=4, pieces={"I": {"shape": "####"}}, goal={"lines": LINES * scale})
    game = Game(bars)
    while not game.over:
        game.press(Button.HARD_DROP)
    return game


def attacked(scale: int) -> Game:
    game = Game(ENDLESS)
    for _ in range(ATTACKS * scale):
        game.receive(1)
    return game


def with_records(scale: int) -> Tab:
    tab = Tab(Storage())
    for score in range(TABLES * scale * PLACES):
        tab.add(record(score, str(score // PLACES)))
    return tab


def add_a_record(tab: Tab) -> None:
    for _ in range(20):
        tab.add(record(tab.scores("0")[0] + 1, "0"))


def field(scale: int) -> Rules:
    width, height = FIELDS[scale]
    return ENDLESS.changed(width=width, height=height)


def search(game: Game) -> None:
    for name in "IJLOSTZ" * 20:
        placements(game.board, name, game.rules)


def restore(text: str) -> None:
    Tab(Storage()).restore(text)


# Each prepares, at a scale, the work to be measured.
JOBS: dict[str, Callable[[int], Work]] = {
    "replay: record": lambda scale: partial(played, PIECES * scale),
    "replay: encode": lambda scale: replay(scale).encode,
    "replay: decode": lambda scale: partial(Replay.decode, replay(scale).encode()),
    "replay: play": lambda scale: replay(scale).play,
    "replay: review": lambda scale: partial(Review.of, replay(scale)),
    "race: lines": lambda scale: partial(race, scale),
    "versus: attacks waiting": lambda scale: partial(attacked, scale),
    "records: list and add": lambda scale: partial(add_a_record, with_records(scale)),
    "records: export": lambda scale: with_records(scale).export,
    "records: import": lambda scale: partial(restore, with_records(scale).export()),
    "field: play": lambda scale: partial(played, PIECES, field(scale)),
    "field: placements": lambda scale: partial(search, played(6 * scale, field(scale))),
}


def seconds(work: Work) -> float:
    start = process_time()
    work()
    return process_time() - start


def peak_bytes(work: Work) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    too_steep = False
    print("| Job | Usual time | At ten times | Usual memory | At ten times |\n" + "|---" * 5 + "|")
    for name, prepare in JOBS.items():
        works = prepare(1), prepare(10)
        rounds = [[seconds(work) for work in works] for _ in range(ROUNDS)]
        time, more_time = map(min, zip(*rounds, strict=True))
        memory, more_memory = map(peak_bytes, works)
        steep = max(more_time / time, more_memory / memory) > MOST
        too_steep |= steep
        print(
            f"| {name} | {time * 1000:.1f} ms | {more_time / time:.1f}× "
            f"| {memory / 1000:,.0f} KB | {more_memory / memory:.1f}× |{' TOO STEEP' * steep}"
        )
    sys.exit(too_steep)


if __name__ == "__main__":
    main()
