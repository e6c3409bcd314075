"""Shows a report to copy when our Python raises, in place of a frozen page."""

from __future__ import annotations

import traceback

import js

from tetris import Game

from ....binding.dom import by_id
from ...shell.texts import Texts
from .dialog import TextDialog


def show_crash(error: Exception, game: Game | None, texts: Texts) -> None:
    if by_id("crash"):
        return  # the first error is the one that matters
    report = "".join(traceback.format_exception(error))
    js.console.error(report)
    if game:
        report += f"\nReplay: {game.replay().encode()}\n"
    report += f"\nBrowser: {js.navigator.userAgent}"
    about, label = texts("crash.about"), texts("crash.report")
    dialog = TextDialog(texts("crash.heading"), report, texts, about=about, label=label, rows=9)
    dialog.element.id = "crash"
    dialog.open()
