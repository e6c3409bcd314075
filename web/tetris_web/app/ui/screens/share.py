"""Draws the dialog that sends something by the system's share sheet, by copying, or as a file."""

from __future__ import annotations

import js
from pyodide.ffi import JsException

from ....binding.dom import embedded
from ....binding.timing import spawn
from ...shell.browser.files import download
from ...shell.browser.page import BrowserPage
from ...storage.store import LONGEST_NAME
from ..sharing import LONGEST_LINK, Sharing
from .dialog import Dialog
from .elements import CopyBox


def _has_share_sheet() -> bool:
    """Say whether it would open. A frame has `navigator.share` even if the post forbids it."""
    if not hasattr(js.navigator, "share"):
        return False
    can_share = getattr(js.navigator, "canShare", None)  # which does heed the post
    return bool(can_share(url=js.location.href)) if can_share else not embedded()


class ShareDialog(Dialog):
    def __init__(self, page: BrowserPage, sharing: Sharing) -> None:
        texts = sharing.texts
        super().__init__("share-dialog", texts(f"share.{sharing.subject}"))
        self._sharing, self._texts, parts = sharing, texts, self.parts
        self._file_name = f"fourfold-{sharing.subject}.txt"
        self._problem, self._send, self._save = parts["problem"], parts["send"], parts["save"]
        parts.write(words=sharing.words, about=texts(f"share.{sharing.subject}_about"))
        parts["text"].rows = rows = sharing.text.count("\n") + 1
        parts["text"].setAttribute("aria-label", texts(f"share.{sharing.subject}_link"))
        parts["box"].classList.add("lines" if rows > 1 else "one-line")
        self._box = CopyBox(self.callbacks, parts["text"], texts)
        self._box.button.before(self._send)
        self._box.button.after(self._save)
        self._send.hidden, self._save.hidden = not _has_share_sheet(), not sharing.file
        parts["words"].hidden, parts["naming"].hidden = rows > 1, sharing.name is None
        parts["challenging"].hidden = not sharing.can_be_a_challenge
        parts["name"].value, parts["name"].maxLength = sharing.name or "", LONGEST_NAME
        self.callbacks.on(parts["name"], "input", lambda event: self._rename(event.target.value))
        parts.on_click(
            self.callbacks,
            send=self._open_sheet,
            save=lambda: download(self._file_name, sharing.file),
            challenge=self.closing(sharing.send_as_challenge),
        )
        self._draw()

    def _rename(self, name: str) -> None:
        self._sharing.rename(name)
        self._draw()

    def _draw(self) -> None:
        sharing, number = self._sharing, self._texts.number
        self._box.show(sharing.text)
        length, most = number(len(sharing.link)), number(LONGEST_LINK)
        too_long = self._texts("share.too_long", length=length, most=most)
        self._problem.textContent = too_long if sharing.is_too_long else ""
        fallback = self._save if sharing.is_too_long and sharing.file else self._box.button
        for each in (self._save, self._box.button):
            each.className = "primary" if self._send.hidden and each is fallback else ""

    def _open_sheet(self) -> None:
        """Open the share sheet, with the file if the link is too long and it takes files."""

        async def share() -> None:
            try:
                await js.navigator.share(data)
            except JsException as error:
                if error.name != "AbortError":  # which is the player closing it
                    self._send.hidden = True
                    self._draw()
                    self._box.button.focus()
                    self._problem.textContent = self._texts("share.refused")

        sharing, data = self._sharing, js.Object.new()
        data.text = sharing.words
        file = js.File.new(js.Array.of(sharing.file), self._file_name, type="text/plain")
        can_share = getattr(js.navigator, "canShare", lambda files: False)
        if sharing.is_too_long and can_share(files=js.Array.of(file)):
            data.files = js.Array.of(file)
        else:
            data.url = sharing.link
        spawn(share())
