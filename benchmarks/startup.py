"""Compare the game's start with that of an empty page on stock Pyodide."""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "web")]

from playwright.sync_api import sync_playwright

from benchmarks.visits import Visit, stock_site, visit
from tests.browser.chromium import FLAGS, installed_chromium
from tests.browser.pages_server import serve_like_pages
from tetris_web.site.assemble import assemble
from tetris_web.site.config import SiteConfig, Sources

TIME_TARGET = 0.45
SIZE_TARGET = 0.85


def measure(rounds: int) -> list[tuple[Visit, Visit]]:
    """Visit the game and the baseline in turn: once with an empty cache, then `rounds` times."""
    with (
        serve_like_pages(assemble(SiteConfig(), Sources())) as game,
        serve_like_pages(stock_site()) as stock,
        tempfile.TemporaryDirectory() as profile,
        sync_playwright() as playwright,
        # Only a profile on disk caches as a player's browser does.
        playwright.chromium.launch_persistent_context(
            profile, executable_path=installed_chromium(), args=FLAGS
        ) as context,
    ):
        return [(visit(context, game.url), visit(context, stock.url)) for _ in range(1 + rounds)]


def report(what: str, game: float, stock: float, target: float) -> bool:
    met = game / stock <= target
    print(
        f"{what:<24}{game:>12,.0f}{stock:>12,.0f}{game / stock:>8.2f}{target:>8.2f}"
        f"  {'met' if met else 'MISSED'}"
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="repeat visits to each (default: 7)")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")

    (first_game, first_stock), *repeats = measure(rounds)
    game_ms = median(game.ms for game, _ in repeats)
    stock_ms = median(stock.ms for _, stock in repeats)
    print(f"{'':<24}{'Fourfold':>12}{'Stock':>12}{'Ratio':>8}{'Target':>8}")
    fast = report("Repeat visit (ms)", game_ms, stock_ms, TIME_TARGET)
    small = report("Bytes before playable", first_game.size, first_stock.size, SIZE_TARGET)
    return 0 if fast and small else 1


if __name__ == "__main__":
    sys.exit(main())
