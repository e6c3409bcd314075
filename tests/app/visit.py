"""A visit to the page with no browser: its real logic, on staged storage, time and screens."""

from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode

from tetris import Button
from tetris_web.app.arrival import Frame, arrive
from tetris_web.app.choices import Choices
from tetris_web.app.library import Library
from tetris_web.app.navigator import Navigator
from tetris_web.app.reports import Outbox, state_of
from tetris_web.app.stored.changes import Topic
from tetris_web.app.stored.settings import Preferences
from tetris_web.app.stored.store import Store
from tetris_web.app.table_names import name_of
from tetris_web.binding.controls import Command
from tetris_web.compete.ways import Ways as CompetingWays
from tetris_web.learn.ways import Ways
from tetris_web.site import drills
from tetris_web.site.config import SiteConfig, Sources

from .scheduler import World
from .site import LATE_TEXTS, SITE
from .storage import Storage

COUNTDOWN_MS = 1200
PAGE = "https://someone.github.io/fourfold/"


class Visit(World):
    """`stored` is what an earlier visit left. The page opens at once."""

    def __init__(
        self, address="", stored=None, *, site=SITE, date_ms=0, frame=Frame.NONE, slow=0, own=""
    ):
        super().__init__()
        self.site, self.date_ms, self.slowness_ms = site, date_ms, slow
        self.storage = stored if isinstance(stored, Storage) else Storage(stored or {})
        self.notices, self.messages, self.shares = [], [], []
        query, mark, fragment = address.removeprefix("?").partition("#")
        self.query, self.fragment = dict(parse_qsl(query, keep_blank_values=True)), mark + fragment
        store = Store(self.storage, lambda why: self.notify(site.texts(f"storage.{why}")))
        self.preferences = Preferences(store)
        self.library = Library(
            store, self.storage.database, site, self.scheduler(), lambda: self.date_ms
        )
        self.storage.join(self.library)
        self.library.changes.follow(self.preferences.reload, Topic.SETTINGS)
        self.library.watch_the_date()
        self.choices = Choices(site, self.query, self.preferences, self._go, lambda: self.date_ms)
        outbox = Outbox(self._tell)
        self.go = Navigator(
            self.choices, self.preferences, self.library, self, self.scheduler, outbox.tell
        )
        self.own, self.offline = own, False
        self.go.learn.fetch, self.go.compete.fetch = self._fetch_learning, self._fetch_competing
        self.go.on_playing = lambda own: setattr(self, "own", own)
        arrive(
            self.go,
            self.choices,
            self.library,
            shown=next(iter(site.modes)),
            picked=False,
            fragment=self.fragment,
            frame=frame,
            own=own,
        )
        outbox.open()
        self.library.tidy()

    # As the page's screens and browser

    def title(self, scene):
        self.driver = getattr(scene, "driver", None)
        scene.listeners.append(lambda: None)

    solo = race = versus = puzzle = viewer = pages = bot_show = exercise = review = editor = title

    def waiting(self, scene):
        self.driver = None
        scene.listeners.append(lambda: self.shares.append(scene.share))

    def notify(self, text):
        self.notices.append(text)

    def _download(self):
        if self.offline:
            raise OSError
        self.site.texts.add(LATE_TEXTS[self.site.texts("language.code")])

    async def _fetch_learning(self):
        self._download()
        sources = drills.sources(SiteConfig(), Sources().page)
        return Ways(self.go, self.choices, self.library, self, sources)

    async def _fetch_competing(self):
        def link_to(query):
            return PAGE + (f"?{urlencode(query)}" if query else "")

        def show(dialog):
            self.dialog = dialog

        self._download()
        dialogs = SimpleNamespace(share=show, records=show, calendar=show)
        return CompetingWays(self.go, self.choices, self.library, self, dialogs, link_to)

    def _go(self, query):
        self.query, self.fragment = dict(query), ""

    def _tell(self, kind, **fields):
        self.messages.append({"type": kind, **fields})

    # As a player

    @property
    def scene(self):
        return self.go.scene

    @property
    def game(self):
        return self.scene.games[0]

    @property
    def screen(self):
        return self.scene.screen

    def state(self):
        return state_of(self.scene)

    def hold(self, action, source="key"):
        if not self.go.ignores_presses and self.go.wants(action):
            self.go.press(source, action, self.now)

    def tap(self, *actions, source="key"):
        for action in actions:
            self.hold(action, source)
            self.go.release(source, action, self.now)

    def place(self, placement):
        """By its keys, with hold first if it is for the other piece."""
        holds = placement.piece.name != self.game.piece.name
        self.tap(*self.game.route(placement._replace(hold=holds)))

    def start(self):
        """Press Enter, and wait out any countdown."""
        self.go.confirm()
        if self.screen == "countdown":
            self.wait(COUNTDOWN_MS)
        assert self.screen == "playing"
        return self.game

    def pause(self):
        self.tap(Command.PAUSE)
        assert self.screen == "paused"

    def top_out(self):
        while self.screen == "playing":
            self.tap(Button.HARD_DROP)
        return self.result()

    def result(self):
        """Wait until the card takes input, and return it."""
        self.wait(500)
        assert self.screen == "over"
        return self.scene.card

    def reload(self):
        self.scene.pause()
        query = "&".join(f"{name}={value}" for name, value in self.query.items())
        return Visit(
            query + self.fragment, self.storage, site=self.site, date_ms=self.date_ms, own=self.own
        )

    def reload_and_wait(self):
        page = self.reload()
        page.wait(100)
        return page

    def tables(self):
        """The Records dialog, open."""
        self.go.compete(lambda competing: competing.open_records())
        self.dialog.open()
        self.wait(100)
        return self.dialog

    def records(self, table, order="best"):
        tables = self.tables()
        tables.choose(table, order)
        self.wait(100)
        return [row.line for row in tables.rows]

    def saves(self):
        """The list of unfinished games, by name."""
        return {name_of(s.slot, s.mode, s.rules, self.site): s for s in self.library.saves.listed()}
