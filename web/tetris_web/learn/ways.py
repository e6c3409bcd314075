"""The ways into each scene of `learn`, and from one to the next."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Protocol

from tetris import Board, Button, Placement, Replay
from tetris.coach import Kind, Note
from tetris.drills import Deal, Drill, DrillError
from tetris.drills.dealing import RULES, dealing
from tetris.session import Recording

from ..app.choices import Choices
from ..app.library import Library
from ..app.modes import Position, Setup
from ..app.navigator import IN_DRILL, IN_LESSON, Navigator
from ..app.practice import practice_rules
from ..app.scheduler import Scheduler
from ..app.site_data import Offer
from . import sketch
from .editor import Editor
from .exercise import Exercise
from .findings import Findings
from .review import Reviewing
from .tasks.finesse import FewestKeys, any_target
from .tasks.lesson import PARTS, Lesson
from .tasks.opener import Opener, success_rate
from .tasks.second_try import SecondTry, position_at
from .tasks.task import Prompt, Task

FINESSE, LESSON, MIRRORED = "finesse", "lesson", "-mirrored"


class Display(Protocol):
    def exercise(self, scene: Exercise) -> None: ...
    def review(self, scene: Reviewing) -> None: ...
    def editor(self, scene: Editor) -> None: ...
    def notify(self, text: str) -> None: ...


class Ways:
    """`drills` has the text of each opener's file."""

    def __init__(
        self,
        go: Navigator,
        choices: Choices,
        library: Library,
        display: Display,
        drills: Mapping[str, str],
    ) -> None:
        self._go, self._choices, self._display, self._drills = go, choices, display, drills
        self._skills, self._texts = library.skills, choices.site.texts
        self._editor: Editor | None = None

    def begin(self) -> None:
        choices = self._choices
        choices.remember(choices.setup())
        if choices.offers != Offer.DRILL:
            self._open_sketch()
        elif choices.drill == LESSON:
            self.lesson()
        elif choices.drill == FINESSE:
            self._finesse()
        else:
            self._opener(choices.drill)

    def _practise(self, task: Task, mode: str = "", place: str = IN_DRILL) -> None:
        """Open an exercise. `place` is what a reload comes back to."""
        mode = mode or self._choices.site.mode_offering(Offer.DRILL) or ""
        setup = Setup(mode, task.name, task.rules, None, "", "", False, position=task.position)

        def make(scheduler: Scheduler) -> Exercise:
            scene = self._go.game_scene(Exercise, setup, scheduler)
            scene.task = task
            return scene

        self._go.open(make, self._display.exercise)
        self._go.remember_in_tab(place)

    # The practice board

    def _open_sketch(self) -> None:
        try:
            editor = self._editor_of(self._choices.address.sketch)
        except sketch.SketchError as error:
            self._choices.change_address(sketch=None)  # or the board could never be opened
            self._go.title(str(error))
        else:
            editor.come_back()

    def edit(self, position: Position, start: Position) -> None:
        try:
            editor = self._editor_of(self._choices.address.sketch)
        except sketch.SketchError:
            editor = self._editor_of("")
        editor.take_from_play(position, start)
        editor.come_back()

    def _editor_of(self, text: str) -> Editor:
        """Return the last editor, with its undo, if the address still has its position."""

        def come_back() -> None:
            self._go.open(lambda _: editor, self._display.editor)
            self._go.remember_in_tab()

        if self._editor and sketch.write_fumen(self._editor.position) == text:
            return self._editor
        position = sketch.read_fumen(text, self._texts) if text else Position(Board.empty(), "")
        self._editor = editor = Editor(self._go, position, self._choices, self._display.notify)
        editor.come_back = come_back
        return editor

    # The lesson and the drills

    def lesson(self, part: int = 0) -> None:
        self._choices.change_settings(lesson_offered=True)
        if part == len(PARTS):
            self._go.title()
            self._display.notify(self._texts("lesson.over"))
            return
        task = Lesson(part, self.lesson, self._texts)
        task.buttons = {self._texts("lesson.skip"): self._go.title}
        self._practise(task, place=f"{IN_LESSON}{part}")

    def _opener(self, name: str) -> None:
        file, key = name.removesuffix(MIRRORED), f"about.{name.removesuffix(MIRRORED)}"
        drill, found = Drill.from_toml(self._drills[file]), Deal()
        about = self._texts(key) if key in self._texts else drill.about

        def steps() -> Iterator[int]:
            nonlocal found
            with suppress(DrillError):  # the build found bags, but an owner's may be very rare
                for deal in dealing(
                    drill if name == file else drill.mirrored(), random.getrandbits(32)
                ):
                    found = deal or found
                    yield 0

        def done() -> None:
            if found.steps:
                self._practise(Opener(name, about, found, self._skills, again, self._texts))
            else:
                self._go.title(self._texts("exercise.no_deal"))

        def again() -> None:
            self._opener(name)

        self._go.work(steps(), done)

    def _finesse(self, target: Placement | None = None, prompt: Prompt | None = None) -> None:
        """Only a piece's first try counts."""
        texts, is_first = self._texts, not prompt
        rules = RULES.changed(hold=False, previews=0, undo=False, rotate_180=self._has_half_turn())
        wanted = target or any_target(rules)

        def done(won: bool | None, verdict: Prompt) -> None:
            if is_first and won is not None:
                self._skills.count(FINESSE, won)
            self._finesse() if won is not False else self._finesse(wanted, verdict)

        prompt = prompt or Prompt(texts("finesse.ask"), success_rate(self._skills, FINESSE, texts))
        position = Position(Board.empty(), wanted.piece.name)
        self._practise(FewestKeys(texts("drill.finesse"), wanted, position, prompt, done, texts))

    def _has_half_turn(self) -> bool:
        return bool(self._choices.settings.bindings[Button.ROTATE_180])

    # The coach

    def review(self, replay: Replay, leave: Callable[[], None]) -> None:
        def make(scheduler: Scheduler) -> Reviewing:
            return Reviewing(
                self._go, recording, leave, self._choices, scheduler, findings, try_again
            )

        def show() -> None:
            self._go.open(make, self._display.review)

        def try_again(note: Note) -> None:
            self._try_again(note, show)

        recording, findings = Recording(replay), Findings(replay)
        self._go.wait(recording.timeline.prepare(), replay.duration_ms, show, cancel=leave)

    def _try_again(
        self, note: Note, back: Callable[[], None], prompt: Prompt | None = None
    ) -> None:
        texts = self._texts

        def again(won: bool | None = None, verdict: Prompt | None = None) -> None:
            self._try_again(note, back, verdict)

        task: Task
        if note.kind is Kind.FINESSE:
            target = note.played._replace(rules=practice_rules(note.view.rules))
            prompt = prompt or Prompt(
                texts("finesse.ask"), keys={texts("coach.fewest"): note.fewest}
            )
            name = texts("coach.try_again")
            task = FewestKeys(name, target, position_at(note), prompt, again, texts)
        else:
            task = SecondTry(note, again, texts)
        task.buttons = {texts("puzzle.retry"): task.again, texts("coach.back"): back}
        self._practise(task, "practice", place="")
