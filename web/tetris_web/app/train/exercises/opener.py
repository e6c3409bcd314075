"""One try at an opener: fill the outline, reach the goal, and have it counted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tetris import Board, Game, Placement
from tetris.drills import Deal
from tetris.drills.dealing import RULES, build
from tetris.drills.progress import progress
from tetris.events import Event, Locked
from tetris.game.dealer import split_queue, without_hold
from tetris.puzzles import Puzzle, solving

from ...modes.kinds import StartPosition
from ...modes.positions import in_view
from ...shell.texts import Texts
from ...storage.skills import MOST_SKILL, Skills
from .base import BAD, GOOD, Exercise, Prompt

WELL_DONE_MS = 1500


def success_rate(skills: Skills, drill: str, texts: Texts) -> str:
    tries, wins, _ = skills.tally(drill)
    return texts("exercise.rate", wins=wins, count=tries, rate=100 * wins // tries) if tries else ""


class Opener(Exercise):
    """One try at an opener. Its first miss or its finish counts, though undo lets it go on."""

    def __init__(
        self,
        drill: str,
        about: str,
        deal: Deal,
        skills: Skills,
        deal_again: Callable[[], None],
        texts: Texts,
    ) -> None:
        position = StartPosition(Board.empty(), deal.queue)
        super().__init__(texts(f"drill.{drill}"), RULES, position, Prompt(""))
        self._drill, self._deal, self._skills, self._texts = drill, deal, skills, texts
        self._about, self._deal_again = about, deal_again
        self._strength = 1 - skills.tally(drill).skill / MOST_SKILL
        self._rate = success_rate(skills, drill, texts)
        self._locks: dict[int, Locked] = {}  # by number, so that undo and redo need no care
        self._counted = self._helped = False
        self._look(pieces=0)

    def follow(self, game: Game, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, Locked):
                self._locks[game.pieces - 1] = event
        self._look(game.pieces)

    def again(self) -> None:
        self._deal_again()

    def hints(self, game: Game) -> Iterator[Placement | None]:
        self._helped = True
        (board, queue), (steps, missed) = in_view(game), self._progress
        # A held piece was dealt first, so it comes first, unless it cannot be had just now.
        in_hand = "".join(split_queue(queue)) if game.can_hold else without_hold(queue)
        # The previews may end before the step does, but a player can tell what a bag has left.
        in_hand += self._deal.queue[game.pieces + len(in_hand) :]
        if missed or not steps:
            yield None
        elif goal := steps[0].goal:
            puzzle = Puzzle(board, in_hand[: steps[0].pieces - game.pieces], *goal)
            for result in solving(puzzle, can_hold=game.can_hold):
                yield next(iter(result.placements), None)
        else:
            way = build(board, in_hand, steps[0].outline, game.can_hold)
            yield way[0] if way else None

    def _look(self, pieces: int) -> None:
        texts = self._texts
        self._progress = now = progress(self._deal, (self._locks[n] for n in range(pieces)))
        if (now.finished or now.missed) and not self._counted:
            self._counted = True
            self._skills.count(self._drill, won=now.finished, helped=self._helped)
            self._strength = 1
            self._rate = success_rate(self._skills, self._drill, texts)
        if now.finished:
            self.prompt = Prompt(texts("exercise.done"), self._rate, GOOD)
            self.wait_ms = WELL_DONE_MS
            return
        outline, goal, _ = now.steps[0]
        if now.missed:
            words = texts("exercise.goal_missed" if goal else "exercise.missed")
            self.prompt = Prompt(words, texts("exercise.undo_or_deal"), BAD, outline=outline)
            return
        words = texts("exercise.build" if self._strength else "exercise.by_heart")
        words = texts(f"puzzle.{goal[0]}", count=goal[1]) if goal else words
        self.prompt = Prompt(words, self._rate or self._about, "", {}, outline, self._strength)
