"""A visitor goes through the site on one device, by its mouse or by real taps."""

import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.support.browser.player import Player
from tests.support.staging import settings
from tetris_web.builder.config import Sources
from tetris_web.builder.markup import read_texts

HERE = Path(__file__).parent
# Its frame fills the window, so a point in the one is the same point in the other.
POST = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>"""
POST_FILES = {"post.html": POST.encode()}  # which the site's server must have too
FORGET = """async (stored) => {
  localStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((done) => { indexedDB.deleteDatabase(name).onsuccess = done });
  Object.assign(localStorage, stored);
}"""
FILL_FRAME = """(frame, [address, sandboxed]) => new Promise((loaded) => {
  if (sandboxed) frame.sandbox = "allow-scripts";
  frame.onload = () => loaded();
  frame.src = address;
})"""


@cache
def texts_in(language):
    return read_texts(Sources().static / "locales" / f"{language}.toml")


class Visitor(Player):
    """One page serves for every trip, so that the browser keeps what it has downloaded."""

    def __init__(self, context, device, site_url):
        super().__init__(self._new_page(context))
        self.device, self.site_url, self.errors = device, site_url, []
        self._withheld = []

    def _new_page(self, context):
        context.add_init_script(path=HERE / "hold_time.js")
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        return context.new_page()

    @contextmanager
    def with_service_worker(self):
        """Go on in another page for a while. The usual one has none, so that trips stay apart."""
        usual, options = self.page, self.device.context_options | {"service_workers": "allow"}
        with usual.context.browser.new_context(**options) as context:
            self.page = self.view = self._new_page(context)
            try:
                yield
            finally:
                self.page = self.view = usual

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def open(self, address="", stored=None, *, framed=False, sandboxed=False, wait=True, **chosen):
        """Begin a new visit, which finds only what is `stored` and the `chosen` settings."""
        usual = {"button_size": self.device.button_size, "gestures_offered": True}
        self.page.goto(self.site_url + "post.html")
        self.page.evaluate(FORGET, (stored or {}) | settings(**usual | chosen))
        if framed or sandboxed or self.device.framed:
            self.page.eval_on_selector("iframe", FILL_FRAME, [self.site_url + address, sandboxed])
            self.view = self.page.frames[1]
            self.until_screen("poster")
            if wait:
                self.press("#wake")
        else:
            self.page.goto(self.site_url + address)
            self.view = self.page
        if wait:
            self.until("!['poster', 'loading', 'restoring'].includes(s.screen)")

    def withhold(self, pattern):
        """Leave the requests that match unanswered, until `answer`."""
        self.page.route(pattern, lambda route: self._withheld.append(route))

    def answer(self, **reply):
        """Give the withheld requests this reply, once there are some, and withhold no more."""
        while not self._withheld:
            self.next_frame()
        while self._withheld:
            self._withheld.pop().fulfill(**reply)
        self.page.unroute_all()

    def hold_time(self, held=True):
        self.view.evaluate(f"holdTime({json.dumps(held)})")

    def text(self, key, **values):
        return texts_in(self.device.language)[key].format(**values)

    def find(self, target):
        """Return the visible element for a selector. A locator is returned as it is."""
        if isinstance(target, str):
            return self.view.locator(target).filter(visible=True).last
        return target

    def button(self, key, **values):
        """Return the visible button that has this text of the locale files as its name."""
        return self.view.get_by_role("button", name=self.text(key, **values), exact=True).last

    def press(self, target):
        super().press(self.find(target))

    def choose(self, target, value):
        """Choose from a list. Its menu is the browser's own, where no test can tap."""
        self.find(target).select_option(value)

    def go_home(self):
        """Leave a frame's card for the other modes. A page of its own opens on them."""
        if self.device.framed:
            self.press("#other-modes")

    def play(self):
        """Start the game, unless a frame's poster has done so."""
        if self.state()["screen"] in ("ready", "paused"):
            self.press("#play, #play-now, #resume")
        self.until_screen("playing")

    def drop(self):
        self.press("[data-button=HARD_DROP]") if self.device.touch else self.keys("Space")

    def drop_until_over(self):
        while self.state()["screen"] == "playing":
            if self.device.touch:  # by place, since the result may come up over the button
                self.page.touchscreen.tap(*self.centre("#pad-turn [data-button=HARD_DROP]"))
            else:
                self.keys("Space")
        self.view.wait_for_selector("#over:not(.guarded)")

    def close_dialog(self):
        count = self.view.locator("dialog").count()
        self.press("dialog header [data-back]")
        self.view.wait_for_function(f"() => document.querySelectorAll('dialog').length < {count}")
