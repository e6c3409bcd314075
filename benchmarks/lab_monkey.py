"""Send the lab random input in two tabs: `python -m benchmarks.lab_monkey`.

It fails on an error in the page, on typing that a reload or the other tab does not show, and if
a good bot no longer plays at the end.
"""

import random
import sys
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parent.parent / "web")]

from benchmarks.random_input import REACHABLE, SIZES, STAY_ON_PAGE, RandomInput, run_monkey
from benchmarks.tab import BrowserTab, open_tab
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import SiteConfig, Sources

BURST = 10  # inputs between two looks at the page
LOOK = (
    "() => {"
    + REACHABLE
    + """
  return { ...fourfold.state(), places: reachable("button, #editor, #board") };
}"""
)
SHOWS = "text => fourfold.state().text === text"


class LabMonkey:
    def __init__(self, tab: BrowserTab, other: BrowserTab, seed: int) -> None:
        self._tab, self._other = tab, other
        self._dice = random.Random(seed)
        self._device = RandomInput(self._dice)
        self.tally = Counter[str]()

    async def run(self, inputs: int) -> None:
        for tab in (self._other, self._tab):
            await tab.visit("lab.html")
        while self.tally["inputs"] < inputs and not self._tab.errors:
            await self._burst()
            upsets = [self._resize, self._choose, self._reload, self._change_tabs]
            if self._dice.random() < 0.2:
                await self._tab.send(self._device.let_go())
                await self._dice.choice(upsets)()
        await self._tab.send(self._device.let_go())
        await self._run_a_good_bot()

    async def _burst(self) -> None:
        """Click once, then send keys and touches to whatever that gave the focus to."""
        dice, device, page = self._dice, self._device, await self._tab.page.evaluate(LOOK)
        self.tally[page["screen"]] += 1
        places = page["places"] or [(1, 1)]
        commands = device.click(places)
        for _ in range(count := dice.choice([0, 0, BURST])):
            commands += device.key() if dice.random() < 0.85 else device.touch(places)
        await self._tab.send(commands)
        self.tally["inputs"] += 1 + count
        if page["screen"] in ("running", "scoring") and dice.random() < 0.1:
            await self._tab.page.wait_for_function(  # or no worker would have time to start
                "() => (s => s.pieces || s.screen === 'ready')(fourfold.state())", polling=50
            )

    async def _resize(self) -> None:
        width, height = self._dice.choice(SIZES)
        await self._tab.page.set_viewport_size({"width": width, "height": height})

    async def _choose(self) -> None:
        select = self._tab.page.locator(self._dice.choice(["#example", "#speed"]))
        if await select.is_visible() and await select.is_enabled():
            index = self._dice.randrange(await select.locator("option").count())
            await select.select_option(index=index)

    async def _reload(self) -> None:
        await self._show_the_same(self._tab)
        self.tally["reloads"] += 1

    async def _change_tabs(self) -> None:
        await self._other.page.bring_to_front()
        await self._show_the_same(self._other)
        self._tab, self._other = self._other, self._tab
        self.tally["changes of tab"] += 1

    async def _show_the_same(self, tab: BrowserTab) -> None:
        typed = await self._tab.state()
        if tab is self._tab or (await tab.state())["example"] != typed["example"]:
            await tab.visit(f"lab.html?example={typed['example']}")
        await tab.page.wait_for_function(SHOWS, arg=typed["text"], polling=50, timeout=5000)

    async def _run_a_good_bot(self) -> None:
        page = self._tab.page
        await page.set_viewport_size({"width": 800, "height": 500})
        if (await self._tab.state())["screen"] == "playing":
            await page.click("#pause")
        await page.click("#tab-bot")
        await page.select_option("#example", "simple.py")
        await page.click("#reset")
        await page.click("#run")  # which ends any scoring, when no speed can be chosen
        await page.select_option("#speed", "0")
        await page.wait_for_function("() => fourfold.state().lines >= 2", polling=50)


async def unleash(inputs: int, seed: int) -> bool:
    async with open_tab(assemble(SiteConfig(), Sources()), STAY_ON_PAGE) as tab:
        monkey = LabMonkey(tab, await tab.another(), seed)
        try:
            await monkey.run(inputs)
        finally:
            print(", ".join(f"{name} {n:,}" for name, n in monkey.tally.most_common()))
            print(*tab.errors or ["no errors in the page"], sep="\n")
        return not tab.errors


if __name__ == "__main__":
    sys.exit(run_monkey(unleash, __doc__, inputs=5000))
