"""Compare the game's start with that of an empty page on stock Pyodide."""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "web")]

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.rows import HEADING, report
from benchmarks.visits import Visit, stock_site, visit
from tests.browser.chromium import FLAGS, installed_chromium
from tests.browser.pages_server import named, serve_like_pages
from tetris_web.site.assemble import assemble
from tetris_web.site.config import SiteConfig, Sources

REPEATS = 7
REST_SECONDS = 0.3  # for the last page's background compiling to stop
# A player stays long enough for the game to store itself, so the next visit is like theirs.
SETTLED = "() => !document.querySelector('#offline-status:empty')"


def visits(playwright: Playwright, urls: list[str]) -> Iterator[tuple[Visit, ...]]:
    """Each site in turn: over a slow network with nothing cached, and then again and again."""
    with (
        tempfile.TemporaryDirectory() as profile,
        # Only a profile on disk caches as a player's browser does.
        playwright.chromium.launch_persistent_context(
            profile, executable_path=installed_chromium(), args=FLAGS
        ) as context,
    ):

        def rested_visit(url: str, slow: bool) -> Visit:
            time.sleep(REST_SECONDS)
            with context.new_page() as page:
                measured = visit(page, url, slow=slow)
                page.wait_for_function(SETTLED, polling=100, timeout=60_000)
                return measured

        for count in range(1 + REPEATS):
            yield tuple(rested_visit(url, slow=count == 0) for url in urls)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="new profiles (default: 3)")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")

    ours, stock = assemble(SiteConfig(), Sources()), stock_site()
    floor = {**stock, "python_stdlib.zip": ours[named(ours, "library.")]}
    firsts: list[tuple[Visit, ...]] = []
    repeats: list[tuple[Visit, ...]] = []
    with ExitStack() as stack:
        servers = [stack.enter_context(serve_like_pages(site)) for site in (ours, stock, floor)]
        playwright = stack.enter_context(sync_playwright())
        for _ in range(rounds):
            first, *rest = visits(playwright, [server.url for server in servers])
            firsts.append(first)
            repeats += rest

    first_ms, repeat_ms = (
        [median(visit.ms for visit in site) for site in zip(*rows, strict=True)]
        for rows in (firsts, repeats)
    )
    print(HEADING)
    met = [
        report("Repeat visit, ms", *repeat_ms[:2], most=0.33),
        report("First visit at 20 Mbit/s, ms", *first_ms[:2], most=0.55),
        report("Bytes before playable", firsts[0][0].size, firsts[0][1].size, most=0.8),
    ]
    print(
        "With no game at all, on our trimmed library: "
        f"repeat {repeat_ms[2] / repeat_ms[1]:.2f}, first {first_ms[2] / first_ms[1]:.2f}"
    )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
