"""Use a release's site in Chromium, and write down what it stored and what it showed.

In a checkout of the release, run `PYTHONPATH=web python -m tests.released.record_storage`.
It writes data/storage.json and data/backup.json, for tests/browser/test_released_storage.py.
"""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import FLAGS, installed_chromium
from tests.browser.pages_server import serve_like_pages
from tests.browser.player import KEYS, Player
from tetris import Button
from tetris.bots import View, strong
from tetris_web.site.assemble import assemble
from tetris_web.site.config import SiteConfig, Sources

DATA = Path(__file__).parent / "data"
ALL_KEYS = KEYS | {Button.ROTATE_CCW: "z", Button.ROTATE_180: "a", Button.HOLD: "c"}
SHOWN = ("mode", "seed", "score", "lines", "pieces", "time", "board", "rival")
SETTINGS = {
    "handling": {"das_ms": "110", "arr_ms": "10", "soft_drop": "41", "guard_ms": "60"},
    "touch": {"touch": "gestures", "button_size": "large", "left_handed": True},
    "sound": {"music": "25", "effects": "60"},
    "display": {"theme": "light", "patterns": True},
}
CUSTOM = {"width": "7", "height": "14", "speed": "0.5", "pieces": "trominoes", "hold": False}
DRAFTS = {
    "dellacherie.py": "def bot(view):\n    # ¡Mío!\n    return view.placements[-1]\n",
    "starter.toml": 'name = "Narrow"\nwidth = 6\n',
}


class Recorder(Player):
    def __init__(self, page: Page, url: str) -> None:
        super().__init__(page)
        self.url = url
        self.saves: dict[str, dict[str, Any]] = {}  # by the address that opens each

    def open(self, address: str) -> None:
        self.page.goto(self.url + address)
        self.until("s.screen !== 'loading' && s.screen !== 'restoring'")

    def fill_in(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            control = self.page.locator(f"dialog [name={name}]")
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)

    def place(self, pieces: int) -> None:
        """Press the keys that the strong bot would, for so many pieces or until the game ends."""
        for _ in range(pieces):
            if self.until("s.piece || s.screen === 'over'")["screen"] == "over":
                return
            placement = strong.with_budget(200)(View.of(self.game()))
            self.keys(*(ALL_KEYS[button] for button in placement.buttons))

    def finish(self, address: str, pieces: int) -> None:
        self.open(address)
        self.start()
        self.place(pieces)
        self.top_out()
        self.result()

    def leave_unfinished(self, address: str) -> None:
        state = self.pause()
        self.saves[address] = {name: state[name] for name in SHOWN if name in state}

    def table(self, address: str) -> list[list[str]]:
        self.open(address)
        self.page.click("#records")
        return [
            row.locator("td").all_inner_texts()[:4] for row in self.page.locator("tbody tr").all()
        ]


def change_settings(player: Recorder) -> None:
    page = player.page
    player.open("")
    for section, values in SETTINGS.items():
        player.open_settings(section)
        player.fill_in(values)
        player.close_dialog()
    player.open_settings("keys")
    page.click("[data-action=HARD_DROP] [data-add]")
    player.keys("r")  # which turns the piece by default
    player.close_dialog()
    page.click("#mute")
    page.check("#modes [value=custom]")
    page.click("#customise")
    player.fill_in(CUSTOM)
    player.close_dialog()


def set_records(player: Recorder) -> dict[str, list[list[str]]]:
    """Returns the rows of each table, by the address that shows it."""
    player.finish("?mode=marathon", 12)
    player.page.click("#menu")
    player.page.select_option("#choice", "5")
    player.finish("?mode=marathon", 12)
    player.open("?mode=zen")
    player.start()
    player.place(8)
    player.pause()
    player.page.click("#finish")
    others = {
        "?mode=sprint": 200,
        "?mode=ultra&width=12": 10,
        "?mode=custom": 10,
        "?mode=daily": 10,
        "?mode=versus&opponent=1": 200,
    }
    for address, pieces in others.items():
        player.finish(address, pieces)
    tables = {
        address: player.table(address) for address in ["?mode=marathon", "?mode=zen", *others]
    }
    assert all(tables.values()), f"a game was lost, so run this again: {tables}"
    return tables


def leave_saves(player: Recorder) -> None:
    for address, pieces in {
        "?mode=marathon": 6,
        "?mode=zen": 9,
        "?mode=custom": 6,
        "?mode=daily": 6,
        "?mode=puzzle&puzzle=finale": 1,
        "?board=XXX....XXX&queue=OTI&goal=lines:2": 1,
    }.items():
        player.open(address)
        player.start()
        player.place(pieces)
        if address == "?mode=zen":
            player.keys("u")
        player.leave_unfinished(address)

    player.open(address := "?mode=versus&opponent=3")
    player.start()
    player.until("s.rival.pieces >= 2")
    player.place(16)
    player.until("s.rival.pieces >= 6")
    player.leave_unfinished(address)

    player.open(address := "?mode=versus&opponent=human")
    player.start()
    player.keys("a", "a", "w", "ArrowRight", "Period", "ArrowUp", "q", "v", "w")
    player.leave_unfinished(address)

    # Last, since only the game that was played last opens at the plain address.
    player.open("?mode=ultra&width=12")
    player.page.click("#records")
    player.page.get_by_label("Watch number 1").click()
    player.until_screen("watching")
    for name in ("Pause", *["Forward one piece"] * 3, "Play on from here"):
        player.page.get_by_role("button", name=name, exact=True).click()
    player.until_screen("playing")
    player.place(2)
    player.leave_unfinished("")


def write_drafts(player: Recorder) -> None:
    for example, text in DRAFTS.items():
        player.open(f"lab.html?example={example}")
        player.page.click(".cm-content")
        player.keys("ControlOrMeta+a")
        player.page.keyboard.insert_text(text)
        player.until(f"s.text === {json.dumps(text)}")


def export_backup(player: Recorder) -> None:
    player.open("?mode=sprint")
    player.open_settings("data")
    with player.page.expect_download() as download:
        player.page.get_by_text("Export everything").click()
    download.value.save_as(DATA / "backup.json")


def main() -> None:
    site = assemble(SiteConfig(), Sources())
    with serve_like_pages(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
        player = Recorder(browser.new_page(locale="en-US", timezone_id="UTC"), server.url)
        change_settings(player)
        tables = set_records(player)
        leave_saves(player)
        write_drafts(player)
        export_backup(player)
        recorded = {
            "date": datetime.now(UTC).isoformat(timespec="seconds"),
            "settings": SETTINGS,
            "custom": CUSTOM,
            "tables": tables,
            "saves": player.saves,
            "drafts": DRAFTS,
            "localStorage": dict(sorted(player.stored().items())),
        }
    (DATA / "storage.json").write_text(json.dumps(recorded, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
