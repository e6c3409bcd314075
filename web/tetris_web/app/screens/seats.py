"""Where a game's boards go on the stage: one alone, one under a task, or two side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tetris import Button

from ...binding.callbacks import Callbacks
from ...binding.dom import Element, by_id, make
from ..texts import Texts
from .elements import button

if TYPE_CHECKING:
    from ..scenes.puzzle import PuzzleAttempt
    from ..scenes.versus import Versus

LEGEND = (
    ("legend.move", Button.LEFT, Button.RIGHT),
    ("legend.turn", Button.ROTATE_CCW, Button.ROTATE_CW),
    ("action.SOFT_DROP", Button.SOFT_DROP),
    ("action.HARD_DROP", Button.HARD_DROP),
    ("action.HOLD", Button.HOLD),
)


def puzzle_seat(callbacks: Callbacks, scene: PuzzleAttempt, texts: Texts) -> Element:
    retry = button(callbacks, texts("puzzle.retry"), scene.restart)
    show_me = button(callbacks, texts("puzzle.show_me"), scene.hint)
    bar = make("div", make("p", scene.task), retry, show_me, class_="task", data_native="")
    _add(callbacks, make("div", bar, host := make("div"), class_="puzzle"))
    return host


def versus_seats(
    callbacks: Callbacks, scene: Versus, key_label: Callable[[str], str], texts: Texts
) -> list[Element]:
    def legend(keys: dict[Button, str]) -> Element:
        entries = (
            make(
                "div",
                make("dt", texts(name)),
                make("dd", *(make("kbd", key_label(keys[each])) for each in buttons)),
            )
            for name, *buttons in LEGEND
        )
        return make("dl", *entries, class_="legend")

    if scene.two_people:
        captions = [legend(keys) for keys in scene.shared_keys]
    else:
        captions = [make("p", texts(key), class_="label") for key in ("versus.you", "versus.bot")]
    by_id("stage").className = "two-people" if scene.two_people else "two"
    callbacks.at_close(lambda: by_id("stage").removeAttribute("class"))
    hosts = [make("div"), make("div")]
    for host, caption in zip(hosts, captions, strict=True):
        _add(callbacks, make("div", host, caption, class_="seat"))
    return hosts


def _add(callbacks: Callbacks, seat: Element) -> None:
    by_id("stage").append(seat)
    callbacks.at_close(lambda: seat.remove())
