"""This page's address, and links to it. The browser does the escaping."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

import js
from pyodide.ffi import JsException

REPLAY_MARK = "#replay="  # a fragment is never sent to the server, so it can be long


def page_query() -> dict[str, str]:
    return dict(js.URLSearchParams.new(js.location.search).entries())


def link_to(query: Mapping[str, str]) -> str:
    url = js.URL.new(js.location.pathname, js.location.href)
    for name, value in query.items():
        url.searchParams.set(name, value)
    return str(url.href)


def replace_address(query: Mapping[str, str]) -> None:
    with suppress(JsException):  # a sandboxed frame may not
        js.history.replaceState(None, "", link_to(query))


def drop_fragment() -> None:
    if js.location.hash:
        replace_address(page_query())
