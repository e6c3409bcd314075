"""What the player sees when our Python raises: a report to copy, and no frozen page."""

from __future__ import annotations

import traceback

import js

from tetris import Game

from ....binding.dom import by_id, make
from ...shell.texts import Texts
from .dialog import Dialog
from .elements import CopyBox


def show_crash(error: Exception, game: Game | None, texts: Texts) -> None:
    if by_id("crash"):
        return  # the first error is the one that matters
    report = "".join(traceback.format_exception(error))
    js.console.error(report)
    if game:
        report += f"\nReplay: {game.replay().encode()}\n"
    dialog = Dialog(texts("crash.heading"), texts)
    dialog.element.id = "crash"
    box = CopyBox(dialog.callbacks, texts("crash.report"), texts, rows=9)
    box.show(f"{report}\nBrowser: {js.navigator.userAgent}")
    dialog.content.append(make("p", texts("crash.about")), box.element)
    dialog.open()
