"""Open the built site in a Chromium tab, and send it many events at a time."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from playwright.async_api import CDPSession, ConsoleMessage, Error, Page, async_playwright

from tests.support.browser.chromium import FLAGS, installed_chromium
from tests.support.browser.pages_server import serve_like_pages
from tetris_web.builder.files import Files

Command = tuple[str, dict[str, Any]]  # of the DevTools protocol
State = dict[str, Any]  # what `fourfold.state()` returns

# By `event.code`: `event.key`, the number that the browser's own controls go by, and the text.
KEYS = {
    "ArrowLeft": ("ArrowLeft", 37, ""),
    "ArrowUp": ("ArrowUp", 38, ""),
    "ArrowRight": ("ArrowRight", 39, ""),
    "ArrowDown": ("ArrowDown", 40, ""),
    "Backspace": ("Backspace", 8, ""),
    "Tab": ("Tab", 9, ""),
    "Enter": ("Enter", 13, "\r"),
    "ShiftLeft": ("Shift", 16, ""),
    "Escape": ("Escape", 27, ""),
    "Space": (" ", 32, " "),
    "Comma": (",", 188, ","),
    "Period": (".", 190, "."),
    **{f"Digit{digit}": (digit, ord(digit), digit) for digit in "059"},
    **{f"Key{key.upper()}": (key, ord(key.upper()), key) for key in "acdhprsuwxz"},
}
# Input comes far faster than a person's, so holds and fades are cut to match. Game time is not.
HURRY_TIMERS = """{
  const wait = setTimeout;
  window.setTimeout = (action, ms, ...rest) => wait(action, ms < 1000 ? ms / 4 : ms, ...rest);
}"""


def key_down(code: str, *, repeat: bool = False) -> Command:
    key, number, text = KEYS[code]
    event = {"code": code, "key": key, "windowsVirtualKeyCode": number, "autoRepeat": repeat}
    return "Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **event}


def key_up(code: str) -> Command:
    method, event = key_down(code)
    return method, event | {"type": "keyUp", "text": ""}


@dataclass
class BrowserTab:
    page: Page
    devtools: CDPSession
    url: str
    errors: list[str] = field(default_factory=list)  # the crash dialog logs one too

    async def send(self, commands: Iterable[Command]) -> None:
        """Send the commands in order, without waiting for one to be answered before the next."""
        await asyncio.gather(*(self.devtools.send(*command) for command in commands))

    async def press(self, *codes: str) -> None:
        await self.send(event for code in codes for event in (key_down(code), key_up(code)))

    async def visit(self, query: str = "") -> None:
        await self.page.goto(self.url + query)
        # Chromium takes a long sideways swipe as Back, so leave it nowhere to go.
        await self.devtools.send("Page.resetNavigationHistory")
        await self.until_loaded()

    async def another(self) -> "BrowserTab":
        """Open a second tab in the same browser, so with the same storage."""
        context = self.page.context
        page = await context.new_page()
        return BrowserTab(page, await context.new_cdp_session(page), self.url, self.errors)

    async def crash(self) -> None:
        """Kill the tab's process, so that it has no chance to save, and close it."""
        with suppress(Error):  # the answer is that it has crashed
            await self.page.goto("chrome://crash")
        await self.page.close()

    async def state(self) -> State:
        state: State = await self.page.evaluate("fourfold.state()")
        return state

    async def until(self, *screens: str) -> None:
        script = "screens => screens.includes(document.body.dataset.screen)"
        await self.page.wait_for_function(script, arg=screens, polling=10)

    async def until_loaded(self) -> None:
        await self.until("ready", "paused", "watching", "over", "editing", "lab")

    def heard(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"console error: {message.text}")


@asynccontextmanager
async def open_tab(site: Files, script: str) -> AsyncIterator[BrowserTab]:
    """Open the site in a new browser, with `script` running before the page's own."""
    with serve_like_pages(site) as server:
        async with (
            async_playwright() as playwright,
            await playwright.chromium.launch(
                executable_path=installed_chromium(), args=FLAGS
            ) as browser,
        ):
            context = await browser.new_context(
                viewport={"width": 480, "height": 560}, has_touch=True
            )
            await context.add_init_script(HURRY_TIMERS + script)
            page = await context.new_page()
            tab = BrowserTab(page, await context.new_cdp_session(page), server.url)
            context.on("console", tab.heard)
            context.on("weberror", lambda event: tab.errors.append(f"page error: {event.error}"))
            yield tab
