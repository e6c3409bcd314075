"""Compare the game's start with that of an empty page on stock Pyodide."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "web")]

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.rows import HEADING, report
from benchmarks.visits import Visit, stock_site, visit
from tests.browser.chromium import FLAGS, installed_chromium
from tests.browser.pages_server import serve_like_pages
from tetris_web.site.assemble import assemble
from tetris_web.site.config import SiteConfig, Sources

FIRST_VISITS = 3


def visits(playwright: Playwright, url: str, repeats: int) -> Iterator[Visit]:
    """One visit over a slow network with nothing cached, then repeat visits."""
    with (
        tempfile.TemporaryDirectory() as profile,
        # Only a profile on disk caches as a player's browser does.
        playwright.chromium.launch_persistent_context(
            profile, executable_path=installed_chromium(), args=FLAGS
        ) as context,
    ):
        yield visit(context, url, slow=True)
        for _ in range(repeats):
            yield visit(context, url)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--repeats", type=int, default=3, help="after each first visit (default: 3)"
    )
    repeats = parser.parse_args().repeats
    if repeats < 1:
        parser.error("--repeats must be at least 1")

    firsts: list[tuple[Visit, Visit]] = []
    later: list[tuple[Visit, Visit]] = []
    with (
        serve_like_pages(assemble(SiteConfig(), Sources())) as game,
        serve_like_pages(stock_site()) as stock,
        sync_playwright() as playwright,
    ):
        for _ in range(FIRST_VISITS):
            ours, theirs = (visits(playwright, site.url, repeats) for site in (game, stock))
            first, *rest = zip(ours, theirs, strict=True)
            firsts.append(first)
            later += rest

    def times(pairs: list[tuple[Visit, Visit]]) -> tuple[float, float]:
        return median(ours.ms for ours, _ in pairs), median(theirs.ms for _, theirs in pairs)

    print(HEADING)
    met = [
        report("Repeat visit, ms", *times(later), most=0.33),
        report("First visit at 20 Mbit/s, ms", *times(firsts), most=0.55),
        report("Bytes before playable", firsts[0][0].size, firsts[0][1].size, most=0.8),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
