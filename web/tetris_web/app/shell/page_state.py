"""The states of the page, which the style sheet and `fourfold.state()` go by."""

from __future__ import annotations

from enum import StrEnum


class PageState(StrEnum):
    READY = "ready"
    RESTORING = "restoring"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"
    WATCHING = "watching"
    PAGES = "pages"
    EDITING = "editing"


IN_PLAY = (PageState.COUNTDOWN, PageState.PLAYING)
