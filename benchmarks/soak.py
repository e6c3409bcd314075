"""Play one long game, then many short ones, in one page. Fail if anything but the replay grows."""

import argparse
import asyncio
import random
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "web")]

from benchmarks import gauges
from benchmarks.gauges import Reading
from benchmarks.tab import BrowserTab, open_tab
from benchmarks.tour import tour
from tetris import Replay
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources

WARM_UP_PIECES = 1000
WARM_UP_HOLDS = 40
WARM_UP_TOURS = 2
PIECES_AT_ONCE = 50
MOVES = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyZ", "KeyC")
WASM_HEAP = "Wasm heap in use (bytes)"
# Heaps also hold compiled code and bounded caches. Whatever is counted may not grow at all.
SLACK = {WASM_HEAP: 64 * 1024, "JavaScript heap (bytes)": 512 * 1024}
BYTES_PER_INPUT = 3  # a code and a time, in arrays with room to grow
BYTES_PER_PIECE = 5  # its place in the order of the deal, which undo and seeking go back through


async def drop_pieces(tab: BrowserTab, count: int, dice: random.Random) -> int:
    """Resume, drop some pieces and pause. Return how many inputs the replay then has."""
    await tab.page.click("#resume")
    await tab.until("playing")
    goal = (await tab.state())["pieces"] + count
    while (left := goal - (await tab.state())["pieces"]) > 0 and not tab.errors:
        for start in range(0, left, PIECES_AT_ONCE):
            moves = dice.choices(MOVES, k=min(PIECES_AT_ONCE, left - start))
            await tab.press(*(key for move in moves for key in (move, "Space")))
    await tab.press("KeyP")
    return len(Replay.decode((await tab.state())["replay"]).inputs)


async def draw_every_tile(tab: BrowserTab) -> None:
    """Show every look of a tile, since each gets a canvas when it is first seen."""
    for key in ["KeyC", "Space", "Space"] * WARM_UP_HOLDS:
        await tab.press(key)
        await tab.page.evaluate("new Promise(requestAnimationFrame)")


async def long_game(tab: BrowserTab, pieces: int) -> bool:
    dice = random.Random(1)
    await tab.press("Enter")
    await draw_every_tile(tab)
    await tab.press("KeyP")
    inputs_before = await drop_pieces(tab, WARM_UP_PIECES, dice)
    before = await gauges.read(tab)
    inputs = await drop_pieces(tab, pieces, dice) - inputs_before
    history = BYTES_PER_INPUT * inputs + BYTES_PER_PIECE * pieces
    slack = SLACK | {WASM_HEAP: SLACK[WASM_HEAP] + history}
    flat = report(f"{pieces:,} pieces in one game", before, await gauges.read(tab), slack)
    await tab.page.click("#restart")
    await tab.press("KeyP")
    await tab.page.click("#quit")
    return flat


async def short_games(tab: BrowserTab, changes: int) -> bool:
    for _ in range(WARM_UP_TOURS):
        await tour(tab)
    before, made = await gauges.read(tab), 0
    while made < changes:
        made += await tour(tab)
    return report(f"{made} restarts and mode changes", before, await gauges.read(tab), SLACK)


def report(heading: str, before: Reading, after: Reading, slack: Reading) -> bool:
    print(f"\n{heading:<32}{'Warm':>12}{'End':>12}{'Growth':>12}{'Allowed':>10}")
    grown = [name for name in before if after[name] - before[name] > slack.get(name, 0)]
    for name, was in before.items():
        figures = f"{was:>12,}{after[name]:>12,}{after[name] - was:>+12,}{slack.get(name, 0):>10,}"
        print(f"{name:<32}{figures}  {'GREW' if name in grown else 'flat'}", flush=True)
    return not grown


async def soak(pieces: int, changes: int) -> bool:
    async with open_tab(assemble(SiteConfig(), Sources()), gauges.CATCH_PYODIDE) as tab:
        await tab.visit("?mode=zen&seed=1")
        await gauges.attach(tab)
        try:
            flat = [await long_game(tab, pieces), await short_games(tab, changes)]
        finally:
            print(*tab.errors, sep="\n")
        return all(flat) and not tab.errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=10_000, help="(default: 10000)")
    parser.add_argument("--changes", type=int, default=200, help="at least (default: 200)")
    options = parser.parse_args()
    if min(options.pieces, options.changes) < 1:
        parser.error("--pieces and --changes must be at least 1")
    return 0 if asyncio.run(soak(options.pieces, options.changes)) else 1


if __name__ == "__main__":
    sys.exit(main())
