"""The title: choose a mode and its option, then play or resume."""

from __future__ import annotations

from tetris import Button

from ...binding.controls import Action
from ..modes.bots.levels import usual_piece_ms
from ..modes.kinds import DailyGame, MatchGame, PuzzleGame
from ..modes.opponents import opponent_name, read_opponent
from ..shell.app import App
from ..shell.arrival import open_linked
from ..shell.replay_links import CHALLENGE_MARK
from ..shell.site import ModeOption
from ..storage.changes import Topic
from ..storage.settings import FIRST_TO, HUMAN
from ..ui.start_card import StartCard
from .bests import Best, read_bests
from .choosers import HIGHEST_LEVEL, Chooser, chooser_for

MODE_STEPS: dict[Action, int] = {
    **dict.fromkeys([Button.LEFT, Button.ROTATE_CW], -1),
    **dict.fromkeys([Button.RIGHT, Button.SOFT_DROP], 1),
}


class Home(StartCard):
    drawn_by = "home.screens.title.HomeScreen"

    def __init__(self, app: App, problem: str, *, as_menu: bool) -> None:
        self._selection = selection = app.selection
        super().__init__(app, selection.game(), problem)
        is_about_one = app.is_embedded and not (as_menu or selection.mode_was_picked)
        self.is_card = is_about_one and self.selected.playable
        self.bests: dict[str, Best] = {}  # by mode, for the rules that it would have now
        self._is_unread = False  # whether the history could not be read
        self._read_for: object = None  # all that decides which records are shown
        self._daily: tuple[int | None, str] = (None, "")  # a Daily's seed, and what to say of it

    def open(self) -> None:
        super().open()
        self.follow(self._read_history, Topic.HISTORY)
        self._follow_selection()

    def back(self) -> None:
        pass

    def refresh(self) -> None:
        self.selected, self.announcement = self._selection.game(), ""
        self._follow_selection()
        super().refresh()

    def _follow_selection(self) -> None:
        read_for = self._selection.address, self.app.settings, self._selection.today
        if read_for != self._read_for:
            self._read_for = read_for
            self._read_history()
        elif self.kind.seed != self._daily[0]:
            self._describe_daily()

    def _read_history(self) -> None:
        def show(bests: dict[str, Best], is_unread: bool = False) -> None:
            self.bests, self._is_unread = bests, is_unread
            self.changed()

        self.read(read_bests(self.app, self.tasks, show), "bests", lambda: show({}, is_unread=True))
        self._describe_daily()

    def _describe_daily(self) -> None:
        def show(text: str) -> None:
            self._daily = kind.seed, text
            self.changed()

        async def describe() -> None:
            await self.tasks.sleep(0)  # until the title is up
            await self.navigator.go("daily.describe", kind, self.tasks, show)

        if isinstance(kind := self.kind, DailyGame) and self.navigator.has(kind.feature):
            self._daily = self._daily if self._daily[0] == kind.seed else (kind.seed, "")
            self.read(describe(), "daily", failed=lambda: show(""))

    # What there is to see

    @property
    def standing(self) -> str:
        kind = self.kind
        best = self.bests.get(kind.mode, Best())
        words = self._daily[1] if isinstance(kind, DailyGame) else best.standing
        return f"{kind.name}: {words}" if words and not self.is_card else words

    @property
    def problems(self) -> str:
        unread = self.texts("records.unread") if self._is_unread else ""
        return "\n".join(filter(None, (super().problems, unread)))

    @property
    def description(self) -> str:
        kind = self.kind
        if kind.rules.daily_seed and kind.seed_chosen:
            return self.texts("title.past_day")
        if isinstance(kind, PuzzleGame) and kind.puzzle_id:
            return self.texts(f"idea.{kind.puzzle_id}")
        return self.texts(f"mode.{kind.mode}.description")

    @property
    def link_options(self) -> str:
        """The words for what the address changes in this game, which the player can be rid of."""
        options = {} if self.is_card else self._selection.unseen_options
        written = ", ".join(f"{name}={value[:20]}" for name, value in options.items())
        return self.texts("title.link_options", options=written) if options else ""

    @property
    def linked(self) -> str:
        """The label of the way back to what the page was opened for, if that is no mode."""
        selection, texts = self._selection, self.texts
        is_challenge = selection.linked_fragment.startswith(CHALLENGE_MARK)
        if not self.navigator.has("challenges" if is_challenge else "replays"):
            return ""
        if is_challenge:
            name = selection.linked_name
            return texts("title.named_challenge", name=name) if name else texts("title.challenge")
        if selection.linked_fragment or selection.linked.fumen:
            return texts("title.replay" if selection.linked_fragment else "title.pages")
        watch = selection.linked.watch
        return texts("poster.watch", name=opponent_name(watch, texts)) if watch else ""

    @property
    def has_other_modes(self) -> bool:
        return len(self.app.site.modes) > 1

    @property
    def offers_rules(self) -> bool:
        return self._selection.option == ModeOption.RULES

    @property
    def offers_calendar(self) -> bool:
        return isinstance(self.kind, DailyGame)

    @property
    def offers_lesson(self) -> bool:
        """Whether the player is a newcomer who has not taken it, skipped it or played."""
        settings = self.app.settings
        is_new = not (settings.lesson_offered or settings.last_mode or self.app.is_embedded)
        has_drills = self.navigator.has("train") and self.app.site.mode_offering(ModeOption.DRILL)
        return is_new and bool(has_drills)

    @property
    def chooser(self) -> Chooser | None:
        return chooser_for(self.app, self.kind)

    @property
    def series(self) -> Chooser | None:
        if not isinstance(self.kind, MatchGame):
            return None
        options = {wins: wins for wins in FIRST_TO}
        return Chooser(self.texts("title.first_to"), options, str(self.kind.first_to))

    @property
    def bot_pace(self) -> float | None:
        """The opponent's pieces a second, if it is a bot."""
        if not isinstance(self.kind, MatchGame) or self.kind.opponent == HUMAN:
            return None
        name, piece_ms = read_opponent(self.kind.opponent)
        return round(1000 / (piece_ms or usual_piece_ms(name)), 1)

    # What there is to do

    def show_modes(self) -> None:
        self.is_card = False
        self.changed()

    def open_linked(self) -> None:
        open_linked(self.app)

    def forget_link_options(self) -> None:
        self._selection.forget(self._selection.unseen_options)
        self.refresh()

    def take_lesson(self) -> None:
        self.navigator.go("train.lesson")

    def skip_lesson(self) -> None:
        self.app.preferences.change(lesson_offered=True)

    def choose_mode(self, mode: str) -> None:
        self.problem, self.is_card = "", False
        self._selection.pick(mode)
        self.refresh()

    def choose(self, value: str) -> None:
        """Take one of the chooser's options."""
        option = ModeOption(self._selection.option or "")
        is_level = option is ModeOption.LEVEL
        self._selection.choose(option, min(int(value), HIGHEST_LEVEL) if is_level else value)
        self.refresh()

    def choose_series(self, first_to: str) -> None:
        self.app.preferences.change(first_to=first_to)

    def choose_pace(self, pace: float) -> None:
        """Set the bot's pace. At its own, it keeps its own records."""
        assert isinstance(self.kind, MatchGame)
        usual = round(1000 / usual_piece_ms(read_opponent(self.kind.opponent)[0]), 1)
        self._selection.choose_pace(None if pace == usual else pace)
        self.refresh()

    def open_calendar(self) -> None:
        self.navigator.go("daily.calendar", self.kind)

    def open_rules(self) -> None:
        from .custom import CustomForm

        self.navigator.open_dialog(CustomForm(self.app, self.confirm))

    def wants(self, action: Action) -> bool:
        return action in MODE_STEPS

    def press(self, source: str, action: Action, at_ms: float) -> None:
        modes = list(self.app.site.modes)
        place = modes.index(self._selection.mode) + MODE_STEPS.get(action, 0)
        self.choose_mode(modes[place % len(modes)])
        self.announcement = self.kind.name
        self.changed()
