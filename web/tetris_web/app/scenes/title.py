"""The title: choose a mode and what it offers, then play or resume."""

from __future__ import annotations

from collections.abc import Iterable

from tetris import Button

from ...binding.controls import Action, allowed
from ..bests import Best, Bests
from ..bots.levels import usual_piece_ms
from ..choices import Choices
from ..choosers import HIGHEST_LEVEL, Chooser, chooser
from ..library import Library
from ..modes import Setup
from ..opponents import opponent_name, read_opponent
from ..replay_links import CHALLENGE_MARK
from ..site_data import Offer
from ..stored.changes import Topic
from ..stored.settings import FIRST_TO, HUMAN
from .scene import Bindings, Navigation, Scene, Screen

MODE_STEPS: dict[Action, int] = {
    **dict.fromkeys([Button.LEFT, Button.ROTATE_CW], -1),
    **dict.fromkeys([Button.RIGHT, Button.SOFT_DROP], 1),
}


class Title(Scene):
    """As a `card`, it is about the chosen mode, and the others are a step away."""

    def __init__(
        self, go: Navigation, choices: Choices, library: Library, problem: str, *, embedded: bool
    ) -> None:
        super().__init__(go, Screen.READY)
        self.is_card = embedded and not choices.mode_was_picked and choices.setup().playable
        self._embedded = embedded
        self._choices, self._library, self._problem = choices, library, problem
        self._bests = Bests(choices, library, self.changed, self._find_par)
        self._is_open = False
        self._read_for: object = None  # all that decides which records are shown
        self._day: tuple[int | None, str] = (None, "")  # a Daily's seed, and what to say of it
        self._describe()

    def open(self) -> None:
        self._is_open = True
        self._library.changes.follow(self._describe, Topic.SAVES)
        self._library.changes.follow(self._read_history, Topic.HISTORY)
        self._describe()

    def close(self) -> None:
        self._is_open = False
        self._library.changes.unfollow(self._describe)
        self._library.changes.unfollow(self._read_history)
        self._bests.stop()
        self.listeners.clear()  # the database may answer yet

    def back(self) -> None:
        pass

    def settings_changed(self) -> None:
        self._describe()

    def _describe(self, announce: bool = False) -> None:
        choices, self.setup = self._choices, self._setup()
        self.announcement = self.setup.name if announce else ""
        self.saved = self._library.saved(self.setup)
        self.resumes = bool(self.saved and self.setup.continues(self.saved))
        self.has_saves = bool(self._library.saves.listed())
        read_for = choices.address, choices.settings, choices.today
        if self._is_open and read_for != self._read_for:
            self._read_for = read_for
            self._read_history()
        elif self._is_open and self.setup.seed != self._day[0]:
            self._ask_about_daily()
        self.changed()

    def _setup(self) -> Setup:
        return self._choices.setup()

    def _read_history(self) -> None:
        self._bests.read()
        self._ask_about_daily()

    def _ask_about_daily(self) -> None:
        def show(text: str) -> None:
            if self._day[0] == setup.seed:
                self._day = setup.seed, text
                self.changed()

        if (setup := self.setup).is_daily:
            self._day = self._day if self._day[0] == setup.seed else (setup.seed, "")
            self.go.compete(lambda competing: competing.describe_daily(setup, show), unasked=True)

    def _find_par(self, setup: Setup) -> None:
        if self._is_open and setup.mode != self.setup.mode:
            self.go.compete(lambda part: part.describe_daily(setup, lambda _: None), unasked=True)

    # What there is to see

    @property
    def bests(self) -> dict[str, Best]:
        """By mode, for the rules that it would be played under now."""
        return self._bests.by_mode

    @property
    def subject(self) -> str:
        """A card's heading."""
        return self.setup.name

    @property
    def standing(self) -> str:
        setup = self.setup
        words = self._day[1] if setup.is_daily else self.bests.get(setup.mode, Best()).standing
        return f"{setup.name}: {words}" if words and not self.is_card else words

    @property
    def problems(self) -> str:
        unread = [self._choices.site.texts("records.unread")] * self._bests.has_failed
        problems = [*self.setup.problems, *self._problem.splitlines(), *unread]
        return "\n".join(dict.fromkeys(problems))

    @property
    def other_game(self) -> str:
        """The label of the game that Play does not start, if there is one to offer."""
        if not (self.saved and self.setup.playable) or self._library.open_attempt(self.setup):
            return ""
        return self._choices.site.texts("title.new_game" if self.resumes else "title.saved")

    @property
    def link_options(self) -> str:
        """Words for what the address changes in this game, which the player can be rid of."""
        options = {} if self.is_card else self._choices.unseen_options
        written = ", ".join(f"{name}={value[:20]}" for name, value in options.items())
        return self._choices.site.texts("title.link_options", options=written) if options else ""

    @property
    def linked(self) -> str:
        """The label of the way back to what the page was opened for, if that is no mode."""
        choices, texts = self._choices, self._choices.site.texts
        if choices.linked_fragment.startswith(CHALLENGE_MARK):
            name = choices.linked_name
            return texts("title.named_challenge", name=name) if name else texts("title.challenge")
        if choices.linked_fragment or choices.linked.fumen:
            return texts("title.replay" if choices.linked_fragment else "title.pages")
        watch = choices.linked.watch
        return texts("poster.watch", name=opponent_name(watch, texts)) if watch else ""

    @property
    def has_other_modes(self) -> bool:
        return len(self._choices.site.modes) > 1

    @property
    def offers_rules(self) -> bool:
        return self._choices.offers == Offer.RULES

    @property
    def chooser(self) -> Chooser | None:
        return chooser(self._choices, self.setup, self._library)

    @property
    def series(self) -> Chooser | None:
        label, wins = self._choices.site.texts("title.first_to"), str(self.setup.first_to)
        return Chooser(label, {n: n for n in FIRST_TO}, wins) if self.setup.opponent else None

    @property
    def bot_pace(self) -> float | None:
        """In pieces a second, if the opponent is a bot."""
        name, piece_ms = read_opponent(self.setup.opponent)
        return None if name in ("", HUMAN) else round(1000 / (piece_ms or usual_piece_ms(name)), 1)

    @property
    def description(self) -> str:
        texts, puzzle = self._choices.site.texts, self.setup.puzzle_id
        if self.setup.rules.daily_seed and self.setup.seed_chosen:
            return texts("title.past_day")
        return texts(f"idea.{puzzle}" if puzzle else f"mode.{self.setup.mode}.description")

    @property
    def offers_lesson(self) -> bool:
        """To a newcomer, until they take it, skip it or play."""
        settings, site = self._choices.settings, self._choices.site
        new = not (settings.lesson_offered or settings.last_mode or self._embedded)
        return new and bool(site.mode_offering(Offer.DRILL))

    @property
    def has_legend(self) -> bool:
        return self.setup.opponent != HUMAN  # each of two people has one by their board

    def keys_for(self, actions: Iterable[Action], bindings: Bindings) -> list[str]:
        """The first key of each that has one, and that the mode allows."""
        return [bindings[a][0] for a in actions if bindings[a] and allowed(a, self.setup.rules)]

    # What there is to do

    def show_modes(self) -> None:
        self.is_card = False
        self.changed()

    def open_linked(self) -> None:
        self.go.open_linked()

    def forget_link_options(self) -> None:
        self._choices.forget_unseen_options()
        self._describe()

    def take_lesson(self) -> None:
        self.go.learn(lambda learning: learning.lesson())

    def skip_lesson(self) -> None:
        self._choices.change_settings(lesson_offered=True)

    def choose_mode(self, mode: str, *, announce: bool = False) -> None:
        self._choices.mode, self._problem = mode, ""
        self._choices.mode_was_picked, self.is_card = True, False
        self._choices.forget_puzzle()
        self._choices.forget_day()
        self._describe(announce)

    def choose(self, value: str) -> None:
        """One of the chooser's options."""
        offer = Offer(self._choices.offers or "")
        self._choices.choose(
            offer, min(int(value), HIGHEST_LEVEL) if offer is Offer.LEVEL else value
        )
        self._describe()

    def choose_series(self, first_to: str) -> None:
        self._choices.change_settings(first_to=first_to)

    def choose_pace(self, pace: float) -> None:
        """At its own pace, a bot keeps its own records."""
        usual = round(1000 / usual_piece_ms(read_opponent(self.setup.opponent)[0]), 1)
        self._choices.choose_pace(None if pace == usual else pace)
        self._describe()

    def open_calendar(self) -> None:
        self.go.compete(lambda competing: competing.open_calendar(self.setup))

    def start(self, *, resume: bool) -> None:
        if resume and self.saved and self.setup.playable:
            self.go.restore(self.saved)
        else:
            self.go.new_game()

    def confirm(self) -> bool:
        self._describe()  # afresh, since another tab may have begun or finished one
        self.start(resume=self.resumes)
        return True

    def resume(self) -> None:
        if self.resumes:
            self.confirm()

    def wants(self, action: Action) -> bool:
        return action in MODE_STEPS

    def press(self, source: str, action: Action, at_ms: float) -> None:
        modes = list(self._choices.site.modes)
        place = modes.index(self._choices.mode) + MODE_STEPS.get(action, 0)
        self.choose_mode(modes[place % len(modes)], announce=True)
