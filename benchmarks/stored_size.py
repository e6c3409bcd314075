"""Measure what a long history costs: `python -m benchmarks.stored_size`.

Two copies of the site import 5,000 finished games and a three-hour save from a file, and one then
deletes them all.
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parent.parent / "web")]

from playwright.sync_api import Page, sync_playwright

from benchmarks.side_by_side import KEEP_NO_WASM, ratio, typical
from benchmarks.startup import REST_SECONDS, new_profile, visit_each
from benchmarks.visits import visit
from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import Player
from tests.support.staging import long_game, played
from tests.support.storage import Storage, Tab, record
from tetris_web.app.storage.store import write_item
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources

MOST = 1.2
GAMES, SAVE_MS = 5000, 3 * 3_600_000
MODES = ("marathon", "sprint", "ultra", "dig", "zen")
# From an input's own timestamp until the page shows `ready`, and has drawn that.
TIME_NEXT_INPUT = """([kind, ready]) => { window.took = new Promise((resolve) => {
  addEventListener(kind, ({ timeStamp }) => {
    const drawn = () => setTimeout(() => resolve(performance.now() - timeStamp));
    const look = () => requestAnimationFrame(document.querySelector(ready) ? drawn : look);
    setTimeout(look);
  }, { once: true, capture: true });
}) }"""
WATCH_TASKS = """() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}"""


def large_backup() -> bytes:
    (tab := Tab(Storage())).keep(long_game(SAVE_MS), "zen")
    backup = json.loads(tab.export())
    replay = played("marathon", 60).replay().encode()
    for number in range(GAMES):
        finished = record(number, MODES[number % len(MODES)])._replace(replay=replay)
        backup["items"][finished.key] = json.loads(write_item(finished.as_item()))
    return json.dumps(backup).encode()


def import_and_export(page: Page, backup: Path) -> None:
    def report(what: str, done: str) -> None:
        start = time.monotonic()
        page.get_by_text(done).wait_for(timeout=600_000)
        took, longest = time.monotonic() - start, page.evaluate("longest")
        print(f"{what}: {took:.0f} s; longest freeze {longest:.0f} ms")

    Player(page).open_settings("data")
    page.evaluate(WATCH_TASKS)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(backup)
    report("Import", "Imported.")
    page.evaluate("longest = 0")
    page.get_by_text("Export everything").click()
    report("Export", "Exported.")


def delete_all(page: Page) -> None:
    page.get_by_text("Delete all games").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_text("All games were deleted.").wait_for()


def timed(page: Page, kind: str, ready: str, act: Callable[[], None]) -> float:
    page.evaluate(TIME_NEXT_INPUT, [kind, ready])
    act()
    return float(page.evaluate("took"))


def one_visit(page: Page, url: str) -> dict[str, float]:
    time.sleep(REST_SECONDS)
    times = {"Start-up": visit(page, f"{url}?mode=marathon").ms}
    time.sleep(REST_SECONDS)
    page.click("#start .close")
    page.click("[data-shelf=more]")
    zen = page.locator(".tile[value=zen]")
    times["Opening Zen's sheet"] = timed(page, "click", "body", zen.click)
    loaded, records = ".records:not([aria-busy])", page.locator("#records")
    times["Opening Records"] = timed(page, "click", loaded, records.click)
    page.click(".records-page .way-home")
    Player(page).open_settings("handling")
    slider = page.locator("dialog [name=das_ms]")
    times["Six steps of a slider"] = sum(
        timed(page, "keydown", "body", lambda key=key: slider.press(key))  # type: ignore[misc]
        for key in ("ArrowRight", "ArrowLeft") * 3
    )
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=16, help="to each copy (default: 16)")
    visits, site = parser.parse_args().visits, assemble(SiteConfig(), Sources())
    with ExitStack() as stack:
        urls = [stack.enter_context(serve_like_pages(site)).url for _ in range(2)]
        playwright = stack.enter_context(sync_playwright())
        context = stack.enter_context(new_profile(playwright, KEEP_NO_WASM))
        visit_each(context, urls)
        backup = Path(stack.enter_context(tempfile.TemporaryDirectory()), "backup.json")
        print(f"The file has {backup.write_bytes(large_backup()):,} bytes")
        for url in urls:
            with context.new_page() as page:
                visit(page, url)
                import_and_export(page, backup)
                if url == urls[1]:
                    delete_all(page)
        found: dict[str, list[dict[str, float]]] = {url: [] for url in urls}
        for turn in range(visits):
            for url in urls[:: -1 if turn % 2 else 1]:
                with context.new_page() as page:
                    found[url].append(one_visit(page, url))
    print(f"{'Milliseconds':<28}{'Full':>8}{'Empty':>8}{'Ratio':>8}")
    shares = []
    for what in found[urls[0]][0]:
        full, empty = ([times[what] for times in found[url]] for url in urls)
        share, error = ratio(full, empty)
        shares.append(share)
        print(f"{what:<28}{typical(full):>8.0f}{typical(empty):>8.0f}{share:>8.2f} ± {error:.2f}")
    return 0 if max(shares) <= MOST else 1


if __name__ == "__main__":
    sys.exit(main())
