"""Extend Python-Markdown, so that a fenced `fourfold` block becomes a picture or an iframe."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable
from itertools import count
from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from tetris import Board, svg

from .addresses import address, iframe
from .fences import Block, Fences
from .generators import Generator, generator_of
from .pictures import figure
from .reading import parameters, read

# Among Python-Markdown's steps, where a higher number comes sooner.
AFTER_SNIPPETS = 31.5  # at 32, and before superfences takes blocks for `preserve_tabs`, at 31.05
AFTER_FENCES = 22  # at 25, and before raw HTML is taken out, at 20
AFTER_RAW_HTML = 25  # is put back, at 30
NUMBERS = ("rows", "page", "width", "height")
PICTURE_OPTIONS = ("rows", "page", "theme", "caption", "title", "animate")
FRAME_OPTIONS = ("play", "page", "theme", "title", "width", "height", "autoload")
FLAGS = ("play", "animate", "autoload")
POSITION_OPTIONS = ("board", "queue", "goal", "puzzle", "fumen", "poster")


class BlockError(ValueError):
    """A block is wrong. The message says where it is."""


class FourfoldExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {
            "site": ["", "The address of the built game, for blocks that can be played"],
            "theme": ["", "auto, dark or light, for blocks that do not say"],
        }
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        blocks = Blocks(md, self.getConfig("site"), self.getConfig("theme"))
        md.preprocessors.register(TextStep(blocks.hide), "fourfold", AFTER_SNIPPETS)
        md.preprocessors.register(TextStep(blocks.fences.set_apart), "fourfold_apart", AFTER_FENCES)
        md.postprocessors.register(blocks, "fourfold", AFTER_RAW_HTML)


class TextStep(Preprocessor):
    """A step that passes the post's whole text through a function."""

    def __init__(self, change: Callable[[str], str]) -> None:
        super().__init__()
        self._change = change

    def run(self, lines: list[str]) -> list[str]:
        return self._change("\n".join(lines)).split("\n")


class Blocks(Postprocessor):
    """The step that puts each block's picture or frame into the post's HTML."""

    def __init__(self, md: Markdown, site: str, theme: str) -> None:
        super().__init__(md)
        self.fences = Fences()
        self._site, self._theme = site, theme
        self._generator = Generator("")

    def hide(self, source: str) -> str:
        self._generator = generator_of(self.md, source)
        return self.fences.hide(source)

    def run(self, text: str) -> str:
        numbers = count(1)
        return self.fences.fill(text, lambda block: self._render(block, next(numbers)))

    def _render(self, block: Block, number: int) -> str:
        try:
            if len(block.lines) == 1:
                raise ValueError(f"it has no {block.fence} at its end")
            body = "\n".join(row.lstrip(" \t>") for row in block.lines[1:-1])
            return self._html(_options(block.options), body)
        except ValueError as error:
            where = f"{self._generator.page_name}, fourfold block {number}"
            raise self._generator.stopping(BlockError(f"{where}: {error}")) from None

    def _html(self, options: dict[str, Any], text: str) -> str:
        if self._theme:
            options.setdefault("theme", self._theme)
        if options.pop("play", False):
            frame = {
                key: options.pop(key) for key in ("title", "width", "height") if key in options
            }
            return f"<div>{iframe(self._link(text.strip(), options), **frame)}</div>"
        options.setdefault("theme", "auto")
        return figure(svg.render(read(text), **options), wordless=self._generator.cuts_summaries)

    def _link(self, text: str, options: dict[str, Any]) -> str:
        if not self._site:
            raise ValueError("play needs the extension's `site` setting: where the game is")
        if options.get("theme", "auto") not in svg.THEMES:
            raise ValueError(f"theme must be one of {', '.join(svg.THEMES)}")
        site, given = self._site_from_here(), parameters(text)
        if text.startswith("lab.html"):
            return address(None, site + "lab.html", **given | options)
        if given and given.keys().isdisjoint(POSITION_OPTIONS) and not re.search("@|#", text):
            return address(None, site, **given | options)
        subject = read(text)
        if "page" in options:
            svg.render(subject, page=options["page"])  # which refuses a page that is not there
        others = {name: value for name, value in given.items() if name not in POSITION_OPTIONS}
        if isinstance(subject, Board):  # with a goal but no queue, or the reverse: free play
            others = {name: value for name, value in given.items() if name != "board"}
        return address(subject, site, **others | options)

    def _site_from_here(self) -> str:
        """Return the game's address. A relative `site` counts from the blog's root."""
        site = self._site.removesuffix("index.html").rstrip("/") + "/"
        return site if re.match(r"/|\w+:", site) else self._generator.address_of(site)


def _options(info: str) -> dict[str, Any]:
    """Read a block's options, such as `rows=6 caption="The first bag" animate`."""
    words = [word.partition("=") for word in shlex.split(info)]
    given = {name.lower(): value if sign else None for name, sign, value in words}
    kind, allowed = ("with", FRAME_OPTIONS) if "play" in given else ("without", PICTURE_OPTIONS)
    options: dict[str, Any] = {}
    for name, value in given.items():
        if name not in allowed:
            raise ValueError(
                f"{kind} play, the options are {', '.join(allowed)}; not {name[:40]!r}"
            )
        if name in FLAGS:
            if value is not None:
                raise ValueError(f"{name} takes no value")
            options[name] = True
        elif value is None:
            raise ValueError(f"{name} needs a value, as in {name}=..., with no space")
        elif name in NUMBERS and not re.fullmatch("[0-9]{1,4}", value):
            raise ValueError(f"{name} must be a whole number, not {value[:40]!r}")
        else:
            options[name] = int(value) if name in NUMBERS else value
    if "theme" in options:
        options["theme"] = options["theme"].lower()
    return options
