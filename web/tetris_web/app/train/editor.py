"""The practice board being painted. Its position is kept in the address, so a reload loses none."""

from __future__ import annotations

from tetris import Board, Rules, fumen
from tetris.geometry.board import Cell, Tile
from tetris.puzzles.puzzle import free_rules

from ...binding.controls import Action, Command
from ..modes.kinds import StartPosition
from ..modes.positions import free_play, practice_rules
from ..shell.app import App
from ..shell.page_state import PageState
from ..shell.scene import Scene
from . import sketch
from .solutions import show_perfect_clear

ERASER = "."
BRUSHES = "#IJLOSTZ" + ERASER
MOST_UNDO = 200


class BoardEditor(Scene):
    """The scene in which a position is painted. A stroke is one drag, and one step of undo."""

    drawn_by = "train.screens.editor.EditorScreen"

    def __init__(self, app: App, position: StartPosition) -> None:
        super().__init__(app, PageState.EDITING)
        modes = app.site.modes.items()
        self.mode = next((name for name, mode in modes if mode.activity and not mode.offers), None)
        self.rules = Rules.preset("marathon").changed(height=fumen.HEIGHT, spawn="inside")
        self.position = self._kept = sketch.fitted(position)
        self.typed = self.position.queue  # which may be wrong, and then there is a `problem`
        self.problem = ""
        self.brush, self.cursor = BRUSHES[0], (0, 0)
        self._ink = ""  # of the stroke under way
        earlier = sketch.read_positions(app.selection.address.earlier, self.texts)
        self._earlier = [each for each in earlier if each != self.position]
        self._undone: list[StartPosition] = []

    @property
    def gravity(self) -> bool:
        return self.app.settings.practice_gravity

    @property
    def under_cursor(self) -> str:
        (x, y), rows = self.cursor, self.position.board.rows
        return tile.letter if y < len(rows) and (tile := rows[y][x]) else ERASER

    def details(self) -> dict[str, object]:
        return {"board": str(self.position.board), "queue": self.position.queue}

    def open(self) -> None:
        self.navigator.remember()
        self._show(self.position)

    def wants(self, action: Action) -> bool:
        return action in (Command.UNDO, Command.REDO)

    def press(self, source: str, action: Action, at_ms: float) -> None:
        self.undo() if action is Command.UNDO else self.redo()

    def confirm(self) -> bool:
        self.play()
        return True

    def restart(self) -> None:
        self.play()

    # Painting

    def choose_brush(self, brush: str) -> None:
        self.brush = brush
        self.changed()

    def move_cursor(self, across: int, up: int) -> None:
        self.cursor = self._inside((self.cursor[0] + across, self.cursor[1] + up))
        self.changed()

    def begin_stroke(self, cell: Cell, brush: str = "") -> None:
        """Begin to paint. A stroke that begins on its own colour rubs out."""
        self.cursor, brush = self._inside(cell), brush or self.brush
        self._ink = ERASER if self.under_cursor == brush else brush
        self.stroke_to(cell)

    def stroke_to(self, cell: Cell) -> None:
        """Paint as far as a cell, with the cells between, which a quick hand skips."""
        if not self._ink:
            return
        (x, y), (to_x, to_y) = self.cursor, self._inside(cell)
        steps = max(1, abs(to_x - x), abs(to_y - y))
        rows = [list(row) for row in self.position.board.rows]
        rows += ([None] * fumen.WIDTH for _ in range(fumen.HEIGHT - len(rows)))
        tile = None if self._ink == ERASER else Tile(self._ink)
        for step in range(steps + 1):
            rows[y + round((to_y - y) * step / steps)][x + round((to_x - x) * step / steps)] = tile
        board = Board.of_rows(fumen.WIDTH, list(map(tuple, rows)))
        self.cursor, self.position = (to_x, to_y), self.position._replace(board=board)
        self.changed()

    def end_stroke(self) -> None:
        if self._ink:
            self._ink = ""
            self._change(self.position)

    def dab(self, brush: str = "") -> None:
        self.begin_stroke(self.cursor, brush)
        self.end_stroke()

    def clear(self) -> None:
        self._change(self.position._replace(board=Board.empty()))

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    # The rest of the position

    def type_queue(self, text: str) -> None:
        try:
            self._change(self.position._replace(queue=sketch.read_queue(text, self.texts)), text)
        except sketch.SketchError as error:
            self.typed, self.problem = text, str(error)
            self.changed()

    def paste(self, text: str) -> str:
        """Return what is wrong with the fumen, if anything. Without a quiz, it leaves the queue."""
        try:
            board, queue = sketch.read_fumen(text, self.texts)
        except sketch.SketchError as error:
            return str(error)
        self._change(StartPosition(board, queue or self.position.queue))
        return ""

    def take_from_play(self, position: StartPosition, start: StartPosition) -> None:
        """Show a game's position. Undo leads to its `start`, then to what was painted before.

        The address keeps those too, so that undo finds them after a reload.
        """
        steps = [self.position] if self.position.board.rows or self.position.queue else []
        for step in map(sketch.fitted, (start, position)):
            if not steps or step != _cleared(steps[-1]):  # Play clears a painting's full rows
                steps.append(step)
        *replaced, self.position = steps
        if replaced:
            self._earlier, self._undone = [*self._earlier, *replaced], []
            kept = sketch.read_positions(self.app.selection.address.earlier, self.texts)
            kept = [each for each in kept if each not in replaced] + replaced
            earlier = sketch.write_fumen(*kept[-sketch.MOST_EARLIER :])
            self.app.selection.change_address(earlier=earlier)
        self._show(self.position)

    def set_gravity(self, on: bool) -> None:
        self.app.preferences.change(practice_gravity=on)

    def play(self) -> None:
        if not self.problem:
            position = _cleared(self.position)
            height = free_rules(position.board).height
            rules = practice_rules(Rules.preset("marathon").changed(height=height), self.gravity)
            self.app.play(free_play(position, rules, self.texts, self.mode or ""))

    def find_perfect_clear(self) -> None:
        if self.problem or not self.position.queue:
            self.app.notices.show(self.problem or self.texts("editor.no_queue"))
            return
        show_perfect_clear(self.app, _cleared(self.position), lambda: self.navigator.open(self))

    def _inside(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], fumen.WIDTH - 1)), max(0, min(cell[1], fumen.HEIGHT - 1))

    def _change(self, position: StartPosition, typed: str | None = None) -> None:
        if position != self._kept:
            self._earlier, self._undone = [*self._earlier[-MOST_UNDO:], self._kept], []
        self._show(position, typed)

    def _step(self, source: list[StartPosition], target: list[StartPosition]) -> None:
        if source:
            target.append(self._kept)
            self._show(source.pop())

    def _show(self, position: StartPosition, typed: str | None = None) -> None:
        if typed is not None or position.queue != self._kept.queue:
            self.typed, self.problem = position.queue if typed is None else typed, ""
        if position != self._kept:
            self.app.notices.withdraw()  # which was about the last position
        self.position = self._kept = position
        self.app.selection.keep_sketch(sketch.write_fumen(position), self.mode)
        self.changed()


def _cleared(position: StartPosition) -> StartPosition:
    return position._replace(board=position.board.cleared())


def open_sketch(app: App) -> None:
    """Open the editor on the position that the address has."""
    try:
        editor = _editor_of(app, app.selection.address.sketch)
    except sketch.SketchError as error:
        app.selection.change_address(sketch=None)  # or the board could never be opened
        app.home(str(error))
    else:
        app.navigator.open(editor)


def edit_played(app: App, position: StartPosition, start: StartPosition) -> None:
    """Open the editor on a game's position, with its `start` and the last painting behind it."""
    try:
        editor = _editor_of(app, app.selection.address.sketch)
    except sketch.SketchError:
        editor = _editor_of(app, "")
    editor.take_from_play(position, start)
    app.navigator.open(editor)


def _editor_of(app: App, text: str) -> BoardEditor:
    """Return the last editor, with its undo, if this fumen is still its position."""
    last: BoardEditor | None = app.kept.get("train")
    if not last or sketch.write_fumen(last.position) != text:
        position = sketch.read_fumen(text, app.texts) if text else StartPosition(Board.empty(), "")
        app.kept["train"] = last = BoardEditor(app, position)
    return last
