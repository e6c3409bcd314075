"""A replay as a link or a file."""

from __future__ import annotations

from tetris import Replay

from ...binding.dom import make
from ..browser.files import download
from ..browser.links import link_to
from ..replay_links import REPLAY_MARK
from ..screens.elements import CopyBox, button
from ..texts import Texts
from .dialog import Dialog


def open_share_dialog(replay: Replay, texts: Texts) -> None:
    dialog, text = Dialog(texts("share.heading"), texts), replay.encode()
    box = CopyBox(dialog.callbacks, texts("share.link"), texts, rows=4)
    box.show(link_to({}) + REPLAY_MARK + text)
    save = button(
        dialog.callbacks, texts("share.file"), lambda: download("fourfold-replay.txt", text)
    )
    box.element.querySelector("button").after(save)
    dialog.content.append(make("p", texts("share.about"), class_="quiet"), box.element)
    dialog.open()
