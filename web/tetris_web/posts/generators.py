"""Fit blocks to the program that builds the blog: MkDocs, Pelican or another."""

from __future__ import annotations

import inspect
import logging
import re
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from markdown import Markdown


class Generator:
    """Any program that calls Python-Markdown, of which nothing more is known."""

    cuts_summaries = False  # whether it cuts a post short after so many words, even in a picture

    def __init__(self, source: str) -> None:
        heading = re.search(r"(?m)^# +(.*?)[# ]*$", source)
        self.page_name = f"the page {heading[1]!r}" if heading else "this page"

    def address_of(self, path: str) -> str:
        """Return the address, from this page, of a path from the blog's root."""
        return path

    def stopping(self, error: Exception) -> BaseException:
        """Return what to raise so that the build fails."""
        return error


class MkDocs(Generator):
    def __init__(self, file: Any) -> None:
        self.page_name, self._url = str(file.src_uri), str(file.url)

    def address_of(self, path: str) -> str:
        return "../" * self._url.removeprefix("./").count("/") + path


class Pelican(Generator):
    cuts_summaries = True

    def __init__(self, reader: Any, *, watching: bool) -> None:
        self.page_name, self._settings = str(reader._source_path), reader.settings
        self._watching = watching

    def address_of(self, path: str) -> str:
        """Return an address that works from anywhere: one HTML serves every page and feed."""
        address = f"{self._settings['SITEURL']}/{path}"
        if self._settings["RELATIVE_URLS"]:
            _make_relative_in_each_page(address, path)
        return address

    def stopping(self, error: Exception) -> BaseException:
        # After any Exception, Pelican leaves the article out with no reason, and reports success.
        if not self._watching:
            return SystemExit(f"error: {error}")
        logging.getLogger(__name__).error("%s", error)  # --autoreload must live to see it mended
        return error


def generator_of(md: Markdown, source: str) -> Generator:
    """Return the program that is converting `source` just now. Neither tells an extension."""
    if "relpath" in md.treeprocessors and (
        file := getattr(md.treeprocessors["relpath"], "file", None)
    ):
        return MkDocs(file)  # from its link fixer
    callers, frame = {}, inspect.currentframe()
    while frame:
        callers[frame.f_globals.get("__name__"), frame.f_code.co_qualname] = frame
        frame = frame.f_back
    if reading := callers.get(("pelican.readers", "MarkdownReader.read")):
        return Pelican(reading.f_locals["self"], watching=("pelican", "autoreload") in callers)
    return Generator(source)


@cache
def _make_relative_in_each_page(address: str, path: str) -> None:
    """Rewrite our frames as Pelican writes each page, since only then is its depth known."""
    from pelican import signals

    def rewrite(file: str, context: Mapping[str, Any]) -> None:
        page, relative = Path(file).read_bytes(), f"{context['SITEURL']}/{path}"
        old, new = (f'<iframe src="{escape(each)}'.encode() for each in (address, relative))
        if old in page:
            Path(file).write_bytes(page.replace(old, new))

    signals.content_written.connect(rewrite, weak=False)
