"""Compare the game's start with that of an empty page on stock Pyodide."""

import argparse
import gzip
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "web")]

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.rows import HEADING, report
from benchmarks.slow_line import slowed
from benchmarks.visits import MOST_BYTES, Visit, play_a_game, stock_site, visit
from tests.support.browser.chromium import FLAGS, installed_chromium
from tests.support.browser.pages_server import named, serve_like_pages
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources

REPEATS = 7
REST_SECONDS = 1  # for the new tab to open, and the last page's background compiling to stop
# A player stays long enough for the game to store itself, so the next visit is like theirs.
SETTLED = "() => !document.querySelector('#offline-status:empty')"


Row = list[Visit]  # one to each site


@contextmanager
def new_profile(playwright: Playwright, *flags: str) -> Iterator[BrowserContext]:
    """Open a browser with a new profile on disk, since only that caches as a player's does."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=installed_chromium(), args=[*FLAGS, *flags]
        ) as context,
    ):
        yield context


def visit_each(
    context: BrowserContext, urls: list[str], *, throttled: bool = False, play: bool = False
) -> Row:
    row = []
    for url in urls:
        with context.new_page() as page:
            time.sleep(REST_SECONDS)
            row.append(visit(page, url, throttled=throttled))
            page.wait_for_function(SETTLED, polling=100, timeout=60_000)
            if play:
                play_a_game(page)
                time.sleep(REST_SECONDS)
    return row


def median_ms(rows: list[Row]) -> list[float]:
    return [median(visit.ms for visit in site) for site in zip(*rows, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="new profiles (default: 3)")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")

    ours, stock = assemble(SiteConfig(), Sources()), stock_site()
    floor = {**stock, "python_stdlib.zip": gzip.decompress(ours[named(ours, "library.")])}
    firsts: list[Row] = []
    repeats: list[Row] = []
    throttled: list[Row] = []
    seconds: list[Row] = []
    with ExitStack() as stack:
        servers = [stack.enter_context(serve_like_pages(site)) for site in (ours, stock, floor)]
        urls = [server.url for server in servers]
        playwright = stack.enter_context(sync_playwright())
        with new_profile(playwright) as context:
            visit_each(context, urls)  # so that the servers have compressed their files
        for _ in range(rounds):
            with new_profile(playwright) as context, ExitStack() as lines:
                for server in servers[:2]:  # the floor is one for repeat visits only
                    lines.enter_context(slowed(server))
                firsts.append(visit_each(context, urls[:2]))
            with new_profile(playwright) as context:
                throttled.append(visit_each(context, urls, throttled=True, play=True))
                seconds.append(visit_each(context, urls, play=True))
                repeats += [visit_each(context, urls) for _ in range(REPEATS)]

    first_ms, second_ms, repeat_ms, throttled_ms = map(
        median_ms, (firsts, seconds, repeats, throttled)
    )
    size, stock_size = (first.size for first in firsts[0])
    print(HEADING)
    met = [
        report("Second visit, ms", *second_ms[:2], most=0.40),
        report("Repeat visit, ms", *repeat_ms[:2], most=0.40),
        report("First visit at 20 Mbit/s, ms", *first_ms, most=0.55),
        report("Bytes before playable", size, stock_size, most=MOST_BYTES / stock_size),
    ]
    print(f"First visit, slowed by DevTools instead: {throttled_ms[0] / throttled_ms[1]:.2f}")
    print(f"Repeat visit with no game, on our trimmed library: {repeat_ms[2] / repeat_ms[1]:.2f}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
