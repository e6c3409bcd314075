"""Measure what play costs the main thread, beside Jake Gordon's game and an empty loop."""

import argparse
import random
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "web")]

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.rows import HEADING, report
from tests.support.browser.chromium import FLAGS, installed_chromium
from tests.support.browser.pages_server import serve_like_pages
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SKINS, SiteConfig, Sources
from tetris_web.builder.files import read_files

PRESSES_A_SECOND = 10
SHARED_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]  # which both games have
SLOWDOWN = 4
FRAME_MS = 1000 / 60
EMPTY_PAGE = b"<!doctype html><link rel=icon href=data:,>"
# The least that any game could do: paint one square for each press, in JavaScript, in silence.
FLOOR_PAGE = (
    EMPTY_PAGE
    + b"""<canvas width=310 height=682></canvas><script>
const pen = document.querySelector("canvas").getContext("2d");
onkeydown = (event) => { event.preventDefault(); pen.fillRect(Math.random() * 280, 0, 30, 30) };
</script>"""
)
COUNT_FRAMES = """() => {
  window.frameTimes = [];
  requestAnimationFrame(function count(now) {
    frameTimes.push([now, document.body.dataset.screen ?? "playing"]);
    requestAnimationFrame(count);
  });
}"""
Keys = Callable[[int], str]  # the key for each press, by its number


def arrows() -> Keys:
    dice = random.Random(1)
    return lambda _: dice.choice(SHARED_KEYS)


def real_play(drop: str = "Space") -> Keys:
    """Return keys that repeat two moves, a turn and a drop. The peer's only drop is ArrowDown."""
    dice = random.Random(1)
    return lambda n: (dice.choice(SHARED_KEYS[:2]), "ArrowUp", drop)[max(0, n % 4 - 1)]


def open_game(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("#offline-status:not(:empty)")  # by when all loading is over
    page.keyboard.press("Enter")
    page.wait_for_function("() => fourfold.state().screen === 'playing'")


def open_peer(page: Page, url: str) -> None:
    page.goto(url)
    page.keyboard.press("Space")


def press_keys(page: Page, seconds: float, key_for: Keys) -> None:
    start = time.monotonic()
    for count in range(round(seconds * PRESSES_A_SECOND)):
        page.keyboard.press(key_for(count))
        time.sleep(max(0, start + (count + 1) / PRESSES_A_SECOND - time.monotonic()))


def busy_ms_a_second(
    browser: Browser, url: str, start: Callable[[Page, str], None], keys: Keys
) -> float:
    with browser.new_context() as context:
        start(page := context.new_page(), url)
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")

        def read() -> tuple[float, float]:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            values = {metric["name"]: metric["value"] for metric in metrics}
            return values["TaskDuration"], values["Timestamp"]

        press_keys(page, 3, keys)
        busy_before, before = read()
        press_keys(page, 10, keys)
        busy, after = read()
        return 1000 * (busy - busy_before) / (after - before)


def missed_percent(
    browser: Browser, url: str, start: Callable[[Page, str], None], seconds: int
) -> tuple[float, float]:
    """Return the share of frames missed in all, and while pieces fall. A lost match restarts."""
    with browser.new_context() as context:
        start(page := context.new_page(), url)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        dice = random.Random(1)
        page.evaluate(COUNT_FRAMES)
        press_keys(page, seconds, lambda n: "Space" if n % 10 == 9 else dice.choice(SHARED_KEYS))
        gaps = [
            (now - last, before == after == "playing")
            for (last, before), (now, after) in pairwise(page.evaluate("frameTimes"))
        ]
        return _missed([ms for ms, _ in gaps]), _missed([ms for ms, playing in gaps if playing])


def _missed(gaps_ms: list[float]) -> float:
    return 100 * (1 - len(gaps_ms) / round(sum(gaps_ms) / FRAME_MS))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder with jakesgordon/javascript-tetris")
    parser.add_argument("--rounds", type=int, default=3, help="of main-thread time (default: 3)")
    parser.add_argument("--seconds", type=int, default=60, help="of Versus (default: 60)")
    parser.add_argument("--skin", choices=SKINS, default=SKINS[0], help="(default: %(default)s)")
    options = parser.parse_args()
    with (
        serve_like_pages(assemble(SiteConfig(skin=options.skin), Sources())) as game,
        serve_like_pages(read_files(options.peer, ["*.*"])) as peer,
        serve_like_pages({"index.html": EMPTY_PAGE}) as empty,
        serve_like_pages({"index.html": FLOOR_PAGE}) as floor,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
        zen, marathon = "?mode=zen&seed=1", "?mode=marathon&seed=1"
        rounds = [
            (
                busy_ms_a_second(browser, game.url + zen, open_game, real_play()),
                busy_ms_a_second(browser, peer.url, open_peer, real_play("ArrowDown")),
                busy_ms_a_second(browser, game.url + marathon, open_game, arrows()),
                busy_ms_a_second(browser, peer.url, open_peer, arrows()),
                busy_ms_a_second(browser, floor.url, open_peer, arrows()),
            )
            for _ in range(options.rounds)
        ]
        play, their_play, moves, their_moves, least = map(median, zip(*rounds, strict=True))
        print(HEADING)
        met = [
            report("Real play, ms a second", play, their_play, most=1.2),
            report("Moves alone, ms a second", moves, their_moves, most=0.7),
        ]
        print(f"With no game at all, painting one square a press: {least / their_moves:.2f}")
        versus = game.url + "?mode=versus&opponent=5&seed=1"
        missed, in_play = missed_percent(browser, versus, open_game, options.seconds)
        idle, _ = missed_percent(browser, empty.url, open_peer, options.seconds)
        smooth = missed <= idle + 1
        verdict = "met" if smooth else "MISSED"
        print(f"{'Frames missed, %':<34}{missed:>12.1f}{idle:>12.1f}{'':>8}{'<= +1':>9}  {verdict}")
        print(f"Leaving out the result card and the countdown: {in_play:.1f}")
    return 0 if all(met) and smooth else 1


if __name__ == "__main__":
    sys.exit(main())
