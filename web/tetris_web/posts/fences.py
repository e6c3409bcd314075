"""Find the `fourfold` blocks of a post, and leave all other fences to Python-Markdown.

Its fence handlers cannot read our options, so each line of what looks like a block is swapped for
a plain word. The library then decides what is code and what is a comment. Words that end up in one
of those are changed back, and the others are real blocks.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from hashlib import sha256
from html import escape
from typing import NamedTuple

FENCE = re.compile(r"(?P<margin>[ \t>]*)(?P<fence>`{3,}(?=[^`]*$)|~{3,})[ \t]*(?P<info>.*)")
WORD = re.compile(r"fourfold(?P<key>[0-9a-f]{12})line(?P<line>\d+)z")
FIRST_WORD = r"fourfold(?P<key>[0-9a-f]{12})line0z"
NEXT_WORD = r"fourfold(?P=key)line\d+z"
COMMENT = r"<!--.*?-->"
IN_MARKDOWN = re.compile(
    rf"{COMMENT}|^(?P<margin>[ >]*){FIRST_WORD}(?:\n[ >]*{NEXT_WORD})*", re.DOTALL | re.MULTILINE
)
IN_HTML = re.compile(
    rf"(?P<hidden>{COMMENT})|<(?P<tag>pre|code|script|style|textarea)[\s>].*?</(?P=tag)>"
    rf"|(?P<p><p>)?{FIRST_WORD}(?:(?:\s|<br ?/?>)*{NEXT_WORD})*(?(p)</p>)",
    re.DOTALL | re.IGNORECASE,
)


class Block(NamedTuple):
    """A block as it was written, without its margin."""

    lines: tuple[str, ...]  # only the first, if no fence closes it
    fence: str
    options: str


class Fences:
    """The blocks of a post, with the three steps that convert them, in their order."""

    def __init__(self) -> None:
        # By their text, and never emptied: Pelican converts a summary after the rest of its post.
        self._blocks: dict[str, Block] = {}

    def hide(self, text: str) -> str:
        """Swap each line of each block for a word."""
        lines = re.split(r"\r\n?|\n", text)
        for start, line in enumerate(lines):
            if not (opening := FENCE.fullmatch(line)):
                continue
            language, *options = opening["info"].split(maxsplit=1) or [""]
            if language.lower() != "fourfold":
                continue
            margin, end = opening["margin"], _closing(lines, start, opening) + 1
            own = tuple(each.removeprefix(margin) for each in lines[start:end])
            key = sha256(ascii(own).encode()).hexdigest()[:12]
            self._blocks[key] = Block(own, opening["fence"], "".join(options))
            lines[start:end] = (f"{margin}fourfold{key}line{n}z" for n in range(len(own)))
        return "\n".join(lines)

    def set_apart(self, text: str) -> str:
        """Make a paragraph of each block that the library's fences have left."""

        def paragraph(found: re.Match[str]) -> str:
            if not found["key"]:
                return found[0]
            blank = found["margin"]
            before = "" if text.endswith("\n\n", 0, found.start()) else f"{blank}\n"
            after = "" if text.startswith("\n\n", found.end()) else f"\n{blank}"
            return before + found[0] + after

        return IN_MARKDOWN.sub(paragraph, text)

    def fill(self, html: str, render: Callable[[Block], str]) -> str:
        """Render each real block, and give the others their lines back."""

        def filled(found: re.Match[str]) -> str:
            if block := self._blocks.get(found["key"]):
                return render(block)
            return WORD.sub(lambda word: self._line(word, bool(found["hidden"])), found[0])

        return IN_HTML.sub(filled, html)

    def _line(self, word: re.Match[str], in_comment: bool) -> str:
        if not (block := self._blocks.get(word["key"])):
            return word[0]
        line = block.lines[int(word["line"])]
        return line if in_comment else escape(line, quote=False)


def _closing(lines: list[str], start: int, opening: re.Match[str]) -> int:
    """Return the number of the line that closes a block, or `start` if none does."""
    for number in range(start + 1, len(lines)):
        if other := FENCE.fullmatch(lines[number]):  # a block holds no fence, so this or none
            same = other["fence"] == opening["fence"] and _depth(other) == _depth(opening)
            return number if same and not other["info"] else start
    return start


def _depth(fence: re.Match[str]) -> tuple[int, int]:
    """Return how many quotations a fence is in, and how far it is indented."""
    return fence["margin"].count(">"), len(fence["margin"].rpartition(">")[2].expandtabs(4)) // 4
