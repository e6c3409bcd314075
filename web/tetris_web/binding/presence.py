"""Notice when the post around the game is scrolled away from it."""

from __future__ import annotations

from collections.abc import Callable

import js
from pyodide.ffi import to_js

from .callbacks import Callbacks
from .dom import DomEvent, Element, embedded

LEAST_IN_VIEW = 0.25  # of a frame's area


def watch_scrolling(
    callbacks: Callbacks, area: Element, set_in_view: Callable[[bool], None]
) -> None:
    """Say whenever `area`, which fills a frame, leaves or enters the view.

    Out of view, the post gets its keys back.
    """

    def scrolled(entries: DomEvent, _: object) -> None:
        set_in_view(in_view := entries[-1].intersectionRatio >= LEAST_IN_VIEW)
        if not in_view and js.document.hasFocus():
            js.document.activeElement.blur()  # or Space would press that control
            js.parent.focus()  # so that it scrolls the post

    if embedded():
        thresholds = to_js([0, LEAST_IN_VIEW])
        observer = js.IntersectionObserver.new(callbacks.proxy(scrolled), threshold=thresholds)
        observer.observe(area)
        callbacks.at_close(observer.disconnect)
