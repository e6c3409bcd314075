"""Something to send: by the system's share sheet, by copying, or as a file."""

from __future__ import annotations

import js
from pyodide.ffi import JsException

from ....binding.dom import embedded, make
from ....binding.timing import spawn
from ...shell.browser.files import download
from ...shell.browser.page import Page
from ...storage.store import LONGEST_NAME
from ..sharing import LONGEST_LINK, Sharing
from .dialog import Dialog
from .elements import CopyBox, button, setting


def _has_share_sheet() -> bool:
    """A frame on another origin has `navigator.share` even where the post has not allowed it."""
    if not hasattr(js.navigator, "share"):
        return False
    can_share = getattr(js.navigator, "canShare", None)  # which does heed the post
    return bool(can_share(url=js.location.href)) if can_share else not embedded()


class ShareDialog(Dialog):
    def __init__(self, page: Page, sharing: Sharing) -> None:
        texts = sharing.texts
        super().__init__(texts(f"share.{sharing.subject}"), texts)
        self._sharing, self._texts = sharing, texts
        self._file_name = f"fourfold-{sharing.subject}.txt"
        rows = sharing.text.count("\n") + 1
        self._box = CopyBox(self.callbacks, texts(f"share.{sharing.subject}_link"), texts, rows)
        self._box.element.classList.add("lines" if rows > 1 else "one-line")
        self._problem = make("p", class_="problem", role="alert")
        self._send = button(self.callbacks, texts("share.send"), self._open_sheet, class_="primary")
        self._save = button(
            self.callbacks, texts("share.file"), lambda: download(self._file_name, sharing.file)
        )
        self._send.hidden, self._save.hidden = not _has_share_sheet(), not sharing.file
        self._box.button.before(self._send)
        self._box.button.after(self._save)
        if rows == 1:
            self.content.append(make("p", sharing.words, class_="words"))
        if sharing.name is not None:
            field = make("input", type="text", name="name", value=sharing.name)
            field.maxLength, field.autocomplete = LONGEST_NAME, "nickname"
            self.callbacks.on(field, "input", lambda _: self._rename(field.value))
            self.content.append(setting(texts("share.name"), field))
        about = make("p", texts(f"share.{sharing.subject}_about"), class_="quiet")
        self.content.append(self._box.element, self._problem, about)
        if sharing.can_be_a_challenge:
            challenge = button(self.callbacks, texts("result.challenge"), self._send_as_challenge)
            self.content.append(make("p", challenge))
        self._draw()

    def _send_as_challenge(self) -> None:
        self.close()
        self._sharing.send_as_challenge()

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
        """With the file, if the link is too long and the sheet takes files."""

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
