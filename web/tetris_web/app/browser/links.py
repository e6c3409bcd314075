"""This page's address, and links to it. The browser does the escaping."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

import js
from pyodide.ffi import JsException


def page_query() -> dict[str, str]:
    return dict(js.URLSearchParams.new(js.location.search).entries())


def link_to(query: Mapping[str, str]) -> str:
    url = js.URL.new(js.location.pathname, js.location.href)
    for name, value in query.items():
        url.searchParams.set(name, value)
    return str(url.href)


def replace_address(query: Mapping[str, str]) -> None:
    """Any fragment goes."""
    with suppress(JsException):  # a sandboxed frame may not
        js.history.replaceState(js.history.state, "", link_to(query))


def remember_in_tab(text: str) -> None:
    """For a reload of this tab, and no other."""
    with suppress(JsException):
        js.history.replaceState(text, "")


def remembered_in_tab() -> str:
    return text if isinstance(text := js.history.state, str) else ""
