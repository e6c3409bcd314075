"""Where a game's boards go on the stage: one alone, one under a task, or two side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from tetris import Button

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id, make
from ..scenes.scene import Bindings
from ..texts import Texts
from .elements import button

if TYPE_CHECKING:
    from ..scenes.free_play import FreePlay
    from ..scenes.puzzle import PuzzleAttempt
    from ..scenes.versus import Versus

LEGEND = (
    ("legend.move", Button.LEFT, Button.RIGHT),
    ("legend.turn", Button.ROTATE_CCW, Button.ROTATE_CW),
    ("action.SOFT_DROP", Button.SOFT_DROP),
    ("action.HARD_DROP", Button.HARD_DROP),
    ("action.HOLD", Button.HOLD),
)


def puzzle_seat(callbacks: Callbacks, scene: PuzzleAttempt | FreePlay) -> Element:
    buttons = (button(callbacks, label, action) for label, action in scene.buttons.items())
    idea = [make("small", scene.idea, class_="quiet")] if scene.idea else []
    bar = make(
        "div", make("p", scene.task), *idea, make("div", *buttons, class_="choices"), class_="task"
    )
    return seat_under(callbacks, bar)


def seat_under(callbacks: Callbacks, bar: Element) -> Element:
    _add(callbacks, by_id("stage"), make("div", bar, host := make("div"), class_="puzzle"))
    return host


def versus_seats(
    callbacks: Callbacks, scene: Versus, key_label: Callable[[str], str], texts: Texts
) -> list[Element]:
    def legend(keys: Bindings) -> Element:
        entries = (
            make(
                "div",
                make("dt", texts(name)),
                make("dd", *(make("kbd", key_label(c)) for b in buttons for c in keys[b][:1])),
            )
            for name, *buttons in LEGEND
        )
        return make("dl", *entries, class_="legend")

    if not scene.two_people:
        return named_seats(callbacks, by_id("stage"), scene.names)
    return _two_seats(callbacks, by_id("stage"), map(legend, scene.shared_keys), "two-people")


def named_seats(callbacks: Callbacks, stage: Element, names: Iterable[str]) -> list[Element]:
    """Where there is no room for both, the second is a miniature."""
    return _two_seats(callbacks, stage, (make("p", name, class_="label") for name in names), "two")


def _two_seats(
    callbacks: Callbacks, stage: Element, captions: Iterable[Element], kind: str
) -> list[Element]:
    stage.className = kind
    callbacks.at_close(lambda: stage.removeAttribute("class"))
    hosts = [make("div"), make("div")]
    for host, caption in zip(hosts, captions, strict=True):
        _add(callbacks, stage, make("div", host, caption, class_="seat"))
    return hosts


def _add(callbacks: Callbacks, stage: Element, seat: Element) -> None:
    stage.append(seat)
    callbacks.at_close(lambda: seat.remove())
