"""Give the two monkeys their random keys, touches and clicks, and their command line."""

import argparse
import asyncio
import random
from collections.abc import Callable, Coroutine, Sequence

from benchmarks.tab import KEYS, Command, key_down, key_up

Point = tuple[float, float]
FINGERS = 3
# So that games are played, and lost, between the pauses and restarts.
FAVOURITE_KEYS = {"Space": 14, "ArrowLeft": 6, "ArrowRight": 6, "ArrowDown": 4, "ArrowUp": 3}
SIZES = ((320, 480), (360, 640), (640, 360), (480, 560), (800, 500), (200, 160))
STAY_ON_PAGE = """addEventListener("click", (event) => {
  if (event.target.closest("a:not([download])")) event.preventDefault();
}, true);"""
# Declares the topmost dialog, and a function that gives the middle of each element that can be hit.
REACHABLE = """
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const reachable = (kinds) => [...(dialog ?? document).querySelectorAll(kinds)].flatMap((it) => {
    const box = it.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return it.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
  });"""


class RandomInput:
    """A source of random input, which remembers the keys and fingers that are still down."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._keys: list[str] = []
        self._fingers: dict[int, Point] = {}

    def key(self) -> list[Command]:
        """Press, repeat or release one key."""
        dice = self._dice
        if dice.random() < len(self._keys) / 3:
            return [key_up(self._keys.pop(dice.randrange(len(self._keys))))]
        [code] = dice.choices(list(KEYS), [FAVOURITE_KEYS.get(code, 1) for code in KEYS])
        if not (repeat := code in self._keys):
            self._keys.append(code)
        return [key_down(code, repeat=repeat)]

    def touch(self, places: Sequence[Point]) -> list[Command]:
        """Land, slide or lift a finger, or cancel every touch as the system may."""
        finger, chance = self._dice.randrange(FINGERS), self._dice.random()
        down = finger in self._fingers
        if down and chance < 0.05:
            self._fingers.clear()
            return [_touches("touchCancel", {})]
        if down and chance < 0.7:
            return [_touches("touchEnd", {finger: self._fingers.pop(finger)})]
        self._fingers[finger] = self._dice.choice(places)
        return [_touches("touchMove" if down else "touchStart", self._fingers)]

    def click(self, places: Sequence[Point]) -> list[Command]:
        x, y = self._dice.choice(places)
        event = {"x": x, "y": y, "button": "left", "clickCount": 1}
        kinds = ("mousePressed", "mouseReleased")
        return [("Input.dispatchMouseEvent", {"type": kind, **event}) for kind in kinds]

    def forget_keys(self) -> None:
        """Release the keys as if in another window, so that the page never hears of it."""
        self._keys.clear()

    def let_go(self) -> list[Command]:
        keys, self._keys = self._keys, []
        fingers, self._fingers = self._fingers, {}
        return [*map(key_up, keys), *([_touches("touchEnd", {})] if fingers else [])]


def _touches(kind: str, fingers: dict[int, Point]) -> Command:
    points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
    return "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}


def run_monkey(
    unleash: Callable[[int, int], Coroutine[None, None, bool]], about: str | None, inputs: int
) -> int:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--inputs", type=int, default=inputs, help=f"at least (default: {inputs})")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    options = parser.parse_args()
    if options.inputs < 1:
        parser.error("--inputs must be at least 1")
    return 0 if asyncio.run(unleash(options.inputs, options.seed)) else 1
