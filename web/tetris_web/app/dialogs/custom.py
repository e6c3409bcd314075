"""The Custom mode's form. Its options are those of an address, so they make a link."""

from __future__ import annotations

from collections.abc import Callable

from tetris.geometry.board import HEIGHTS, WIDTHS
from tetris.rules import MAX_PREVIEWS

from ...binding.dom import make
from ..address import PIECE_SETS, RANDOMISERS
from ..browser.links import link_to
from ..choices import Choices
from ..screens.elements import CopyBox, button, checkbox, number, select, setting, speed_field
from .dialog import Dialog


def open_custom_dialog(choices: Choices, play_or_resume: Callable[[], object]) -> None:
    texts, setup = choices.site.texts, choices.setup()
    dialog, rules = Dialog(setup.name, texts), setup.rules
    pieces = next((n for n, (_, count) in PIECE_SETS.items() if count == len(rules.shapes)), "")
    controls = [
        number("width", WIDTHS[0], WIDTHS[-1], value=rules.width),
        number("height", HEIGHTS[0], HEIGHTS[-1], value=rules.height),
        speed_field(value=f"{rules.recipe.get('speed_percent', 100) / 100:g}"),
        select("pieces", {name: texts(f"pieces.{name}") for name in PIECE_SETS}, pieces),
        select("randomiser", {r: texts(f"order.{r}") for r in RANDOMISERS}, rules.randomiser),
        number("previews", 0, MAX_PREVIEWS, value=rules.previews),
        checkbox("hold", rules.hold),
        checkbox("ghost", rules.ghost),
    ]
    problems = make("p", class_="problem", role="alert")
    link = CopyBox(dialog.callbacks, texts("custom.link"), texts, rows=2)

    def update(keep: bool) -> None:
        options = {
            c.name: ("off", "on")[c.checked] if c.type == "checkbox" else c.value for c in controls
        }
        _, wrong = choices.try_options(setup.mode, options)
        problems.textContent = "\n".join(wrong)
        link.show("" if wrong else link_to({"mode": setup.mode, **options}), " ".join(wrong))
        play.disabled = bool(wrong)
        if keep and not wrong:
            choices.choose_rules(options)

    def start() -> None:
        dialog.close()
        play_or_resume()

    play = button(dialog.callbacks, texts("title.play"), start, class_="primary")
    form = make("div", *(setting(texts(f"option.{c.name}"), c) for c in controls), class_="stack")
    dialog.content.append(form, problems, play, make("h3", texts("custom.link")), link.element)
    # "change" waits for the next press, and a message that came or went then would move its target.
    dialog.callbacks.on(form, "input", lambda _: update(keep=False))
    dialog.callbacks.on(form, "change", lambda _: update(keep=True))
    update(keep=False)
    dialog.open()
