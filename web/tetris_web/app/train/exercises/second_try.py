"""A moment of a reviewed game again, with a word on whether the new placement is better."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Game, Placement
from tetris.coach import Kind, Note
from tetris.coach.advice import advise, best_instead, gain
from tetris.coach.reasons import reason_for
from tetris.events import Event, Locked
from tetris.game.dealer import join_queue

from ...modes.kinds import StartPosition
from ...modes.positions import practice_rules
from ...shell.texts import Texts
from .base import BAD, GOOD, Exercise, Prompt

NOTICEABLE = 100  # a difference, in the coach's units


def position_at(note: Note) -> StartPosition:
    view = note.view
    return StartPosition(view.board, join_queue(view.hold, view.piece + "".join(view.previews)))


class SecondTry(Exercise):
    """A try at a reviewed moment. Only the first piece is judged, but the player may go on."""

    def __init__(self, note: Note, again: Callable[[], None], texts: Texts) -> None:
        slow = note.kind is Kind.HESITATION
        self._question = Prompt(texts("again.quicker" if slow else "again.ask"))
        rules = practice_rules(note.view.rules)
        super().__init__(texts("coach.try_again"), rules, position_at(note), self._question)
        self._note, self._again, self._texts = note, again, texts
        self._answer = self._question

    def follow(self, game: Game, happened: Sequence[Event]) -> None:
        view = self._note.view
        for event in happened:
            if isinstance(event, Locked) and game.pieces == 1:
                held = event.piece.name != view.piece
                placement = Placement(event.piece, event.clear.spin, view.board, view.rules, held)
                self._answer = self._verdict(placement, event.time_ms)
        self.prompt = self._answer if game.pieces else self._question

    def again(self) -> None:
        self._again()

    def hints(self, game: Game) -> Iterator[Placement | None]:
        note = self._note
        yield None if game.pieces else note.better or best_instead(note.view, note.played)

    def _verdict(self, placement: Placement, took_ms: int) -> Prompt:
        note, texts = self._note, self._texts
        advice = advise(note.view, placement)
        flaw = texts(f"reason.{reason_for(placement, advice.better).name}") if advice else ""
        if note.kind is Kind.HESITATION and not advice:
            now, then = (texts.number(ms / 1000, 1) for ms in (took_ms, note.took_ms))
            quicker = took_ms < note.took_ms
            words = texts("again.was_quicker" if quicker else "again.was_slower")
            return Prompt(words, texts("again.times", now=now, then=then), GOOD if quicker else BAD)
        if set(placement.cells) == set(note.played.cells):
            return Prompt(texts("again.same"), flaw, BAD)
        difference = gain(note.view, note.played, placement)
        if difference < NOTICEABLE:
            words = texts("again.worse" if difference <= -NOTICEABLE else "again.level")
            return Prompt(words, flaw, BAD)
        if advice:
            return Prompt(texts("again.nearly"), flaw)
        return Prompt(texts("again.better"), mood=GOOD)
