"""The Python-Markdown extension: a fenced `fourfold` block becomes a picture or an iframe."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from tetris import Board, svg

from .addresses import address, iframe
from .reading import parameters, read

FENCE = re.compile(r"(?P<margin>[ >]*)(?P<fence>`{3,}(?=[^`]*$)|~{3,}) *(?P<info>.*)")
BEFORE_OTHER_FENCES = 28  # theirs is 25, and line ends are tidied at 30
NUMBERS = ("rows", "page", "width", "height")
PICTURE_OPTIONS = ("rows", "page", "theme", "caption", "title", "animate")
FRAME_OPTIONS = ("play", "page", "theme", "title", "width", "height", "autoload")
FLAGS = ("play", "animate", "autoload")
POSITION_OPTIONS = ("board", "queue", "goal", "puzzle", "fumen", "poster")
FIGURE_STYLE = "display:inline-block;vertical-align:top;max-width:100%;margin:0 8px 16px 0"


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
        md.preprocessors.register(blocks, "fourfold", BEFORE_OTHER_FENCES)


class Blocks(Preprocessor):
    def __init__(self, md: Markdown, site: str, theme: str) -> None:
        super().__init__(md)
        self._site, self._theme = site, theme

    def run(self, lines: list[str]) -> list[str]:
        result, rest, number = [], iter(lines), 0
        for line in rest:
            if not (opening := FENCE.fullmatch(line)):
                result.append(line)
                continue
            language, _, info = opening["info"].partition(" ")
            body, closing = _up_to_fence(rest, opening["fence"])
            if language.lower() != "fourfold":  # in which one of ours is only an example
                result += [line, *body, *closing]
                continue
            number += 1
            try:
                if not closing:
                    raise ValueError(f"it has no {opening['fence']} at its end")
                html = self._html(_options(info), "\n".join(row.lstrip(" >") for row in body))
            except ValueError as error:
                where = f"{self._page_name(lines)}, fourfold block {number}"
                raise BlockError(f"{where}: {error}") from None
            margin = opening["margin"]
            result += [margin, margin + self.md.htmlStash.store(html), margin]
        return result

    def _html(self, options: dict[str, Any], text: str) -> str:
        if self._theme:
            options.setdefault("theme", self._theme)
        if options.pop("play", False):
            frame = {
                key: options.pop(key) for key in ("title", "width", "height") if key in options
            }
            return f"<div>{iframe(self._link(text.strip(), options), **frame)}</div>"
        options.setdefault("theme", "auto")
        picture = svg.render(read(text), **options).replace("\n", "")
        picture = picture.replace("<svg ", '<svg style="max-width:100%;height:auto" ', 1)
        return f'<figure class="fourfold" style="{FIGURE_STYLE}">{picture}</figure>'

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
        """Under MkDocs, a relative `site` counts from the root of the documentation."""
        site, page = self._site.removesuffix("index.html").rstrip("/") + "/", self._mkdocs_file()
        if page and not re.match(r"/|\w+:", site):
            return "../" * str(page.url).removeprefix("./").count("/") + site
        return site

    def _page_name(self, lines: list[str]) -> str:
        if page := self._mkdocs_file():
            return str(page.src_uri)
        heading = next((line.strip("# ") for line in lines if line.startswith("# ")), "")
        return f"the page {heading!r}" if heading else "this page"

    def _mkdocs_file(self) -> Any:
        """MkDocs gives an extension no page but the one that its own link fixer holds."""
        processors = self.md.treeprocessors
        return getattr(processors["relpath"], "file", None) if "relpath" in processors else None


def _up_to_fence(lines: Iterator[str], fence: str) -> tuple[list[str], list[str]]:
    """The lines of a block; and the one that closes it, if any does."""
    body: list[str] = []
    for line in lines:
        if re.fullmatch(f"[ >]*{fence}{fence[0]}* *", line):
            return body, [line]
        body.append(line)
    return body, []


def _options(info: str) -> dict[str, Any]:
    """As in `rows=6 caption="The first bag" animate`."""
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
