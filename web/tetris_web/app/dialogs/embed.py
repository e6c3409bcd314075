"""The dialog that writes an <iframe> line for a blog post, and shows what it gives."""

from __future__ import annotations

from tetris.geometry.board import HEIGHTS, WIDTHS

from ...binding.dom import make
from ..address import SEEDS, THEMES
from ..browser.links import link_to
from ..choices import Choices
from ..screens.elements import CopyBox, checkbox, number, select, setting, speed_field
from .dialog import Dialog

FRAME_STYLE = "border:0;border-radius:12px;max-width:100%"


def open_embed_dialog(choices: Choices) -> None:
    site, texts = choices.site, choices.site.texts
    dialog = Dialog(texts("embed.heading"), texts, wide=True)
    controls = [
        select("mode", {name: texts(f"mode.{name}.name") for name in site.modes}, choices.mode),
        number("seed", SEEDS[0], SEEDS[-1], placeholder=texts("option.random")),
        number("width", WIDTHS[0], WIDTHS[-1]),
        number("height", HEIGHTS[0], HEIGHTS[-1]),
        speed_field(placeholder=1),
        select(
            "theme", {"": texts("theme.site")} | {t: texts(f"theme.{t}") for t in THEMES[1:]}, ""
        ),
        checkbox("sound"),
        checkbox("autoload"),
    ]
    by_name = {control.name: control for control in controls}
    problems = make("p", class_="problem", role="alert")
    line = CopyBox(dialog.callbacks, texts("embed.line"), texts, rows=4)
    preview = make("div")

    def update(with_preview: bool) -> None:
        query = {
            name: "on" if control.type == "checkbox" else control.value
            for name, control in by_name.items()
            if (control.checked if control.type == "checkbox" else control.value)
        }
        query = choices.link_options(query["mode"]) | query
        rules, wrong = choices.try_options(query["mode"], query)
        by_name["width"].placeholder, by_name["height"].placeholder = rules.width, rules.height
        problems.textContent = "\n".join(wrong)
        if wrong:
            line.show("", " ".join(wrong))
            return
        frame = make("iframe", src=link_to(query), title=site.title, width=480, height=560)
        # The browser escapes what goes in the attributes. Ours would break this page's CSP.
        line.show(frame.outerHTML.replace("></", f' style="{FRAME_STYLE}"></'))
        if with_preview:
            frame.className, frame.title = "preview", texts("embed.preview")
            preview.replaceChildren(frame)

    options = make(
        "div", *(setting(texts(f"option.{c.name}"), c) for c in controls), class_="stack"
    )
    example = make("a", texts("embed.example"), href="example.html", target="_blank")
    dialog.content.append(
        make("p", texts("embed.about") + " ", example, class_="quiet"),
        make("div", options, preview, class_="columns"),
        problems,
        line.element,
    )
    # "change" waits for the next press, and a message that came or went then would move its target.
    dialog.callbacks.on(options, "input", lambda _: update(with_preview=False))
    dialog.callbacks.on(options, "change", lambda _: update(with_preview=True))
    update(with_preview=True)
    dialog.open()
