"""Reads and writes this page's address, and links to it. The browser does the escaping."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress

import js
from pyodide.ffi import JsException

from ...modes.address import unescaped


def page_query() -> dict[str, str]:
    # WordPress writes & as &#038;, which a browser takes for the start of the fragment.
    address = re.sub("&#(0*38|x0*26);", "&", js.location.search + js.location.hash)
    return unescaped(dict(js.URLSearchParams.new(address.partition("#")[0]).entries()))


def link_to(query: Mapping[str, str]) -> str:
    url = js.URL.new(js.location.pathname, js.location.href)
    for name, value in query.items():
        url.searchParams.set(name, value)
    # These need no escaping, and a board or a fumen is shorter and can be read without it.
    url.search = url.search.replace("%2F", "/").replace("%3A", ":").replace("%40", "@")
    return str(url.href)


def replace_address(query: Mapping[str, str], fragment: str = "") -> None:
    with suppress(JsException):  # a sandboxed frame may not
        js.history.replaceState(js.history.state, "", link_to(query) + fragment)
