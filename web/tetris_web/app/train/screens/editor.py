"""The practice board's editor: a field to paint on, and its tools."""

from __future__ import annotations

from collections.abc import Callable

import js

from tetris import Piece
from tetris.game.dealer import split_queue
from tetris.geometry.board import Cell

from ....binding.dom import DomEvent, Element, by_id, closest, embedded, make, set_style
from ....binding.letters import letter_of
from ....binding.picture import Style
from ....binding.touch_buttons import keep_from_browser
from ...shell.browser.page import Page
from ...shell.browser.states import announce, show_backdrop, show_state
from ...shell.page_state import PageState
from ...ui.screens.elements import button, checkbox, icon
from ...ui.screens.well import Well
from ..editor import BRUSHES, ERASER, BoardEditor
from .share import PositionDialog

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
BRUSH_KEYS = {"X": "#", "G": "#", "DELETE": ERASER, "BACKSPACE": ERASER} | {b: b for b in BRUSHES}
RIGHT_BUTTON = 2


class EditorScreen:
    def __init__(self, page: Page, scene: BoardEditor) -> None:
        callbacks, site = page.screen, scene.app.site
        self._callbacks, self._scene, self._texts = callbacks, scene, scene.texts
        by_id("mode-name").textContent = scene.texts("editor.name")
        show_backdrop(1)
        show_state(PageState.EDITING)
        keep_from_browser(callbacks, by_id("stage"), lambda event: closest(event, ".well"))
        host, tools = make("div"), self._tools(lambda: PositionDialog(scene, site).open())
        by_id("stage").append(root := make("div", host, tools, class_="editor"))
        callbacks.at_close(lambda: root.remove())
        self._well = Well(callbacks, host, scene.rules)
        self._field, self._cursor = self._well.find(".well"), make("b", class_="cursor")
        self._well.find(".effects").append(self._cursor)
        self._field.tabIndex = 0
        self._field.setAttribute("role", "application")
        self._field.setAttribute("aria-label", self._texts("editor.keys"))
        callbacks.on(self._field, "pointerdown", self._pressed)
        callbacks.on(self._field, "pointermove", lambda e: scene.stroke_to(self._cell_at(e)))
        callbacks.on(self._field, "lostpointercapture", lambda _: scene.end_stroke())
        callbacks.on(self._field, "contextmenu", lambda event: event.preventDefault())
        callbacks.on(self._field, "keydown", self._key)
        callbacks.on(js.document, "paste", self._pasted)
        self._well.follow(page.theme, self._draw)
        scene.listeners.append(self._draw)
        if not embedded() or js.document.hasFocus():
            self._field.focus(preventScroll=True)

    def _tools(self, share: Callable[[], None]) -> Element:
        callbacks, scene, texts = self._callbacks, self._scene, self._texts
        self._brushes = make("fieldset", class_="brushes", aria_label=texts("editor.brush"))
        for brush in BRUSHES:
            choice = make(
                "input", type="radio", name="brush", value=brush, aria_label=self._name(brush)
            )
            face = {"#": "", ERASER: icon("close")}.get(brush, brush)
            self._brushes.append(
                make("label", choice, face, class_="chip", title=self._name(brush))
            )
        self._queue = make(
            "input",
            type="text",
            placeholder=texts("editor.bags"),
            autocapitalize="characters",
            autocomplete="off",
            spellcheck="false",
        )
        self._problem, gravity = (
            make("p", class_="problem", role="alert"),
            checkbox("gravity", scene.gravity),
        )
        callbacks.on(self._brushes, "change", lambda event: scene.choose_brush(event.target.value))
        callbacks.on(self._queue, "input", lambda _: scene.type_queue(self._queue.value))
        callbacks.on(self._queue, "keydown", self._typed)
        callbacks.on(gravity, "change", lambda _: scene.set_gravity(gravity.checked))
        buttons = (
            button(callbacks, icon("undo"), scene.undo, aria_label=texts("action.UNDO")),
            button(callbacks, icon("redo"), scene.redo, aria_label=texts("action.REDO")),
            button(callbacks, texts("editor.clear"), scene.clear),
            button(callbacks, texts("perfect.ask"), scene.find_perfect_clear),
            button(callbacks, texts("editor.share"), share),
            button(callbacks, texts("result.menu"), scene.app.home, data_back=""),
            button(callbacks, texts("title.play"), scene.play, class_="main"),
        )
        fields = (
            make("label", texts("editor.queue"), self._queue, class_="inline"),
            make("label", gravity, texts("editor.gravity"), class_="inline"),
        )
        return make(
            "div",
            self._brushes,
            make("div", *fields, class_="fields"),
            self._problem,
            make("div", *buttons, class_="choices"),
            make("p", texts("editor.keys"), class_="quiet key-help"),
            class_="tools",
        )

    def _name(self, brush: str) -> str:
        key = {"#": "editor.garbage", ERASER: "editor.empty"}.get(brush)
        return self._texts(key) if key else brush

    def _typed(self, event: DomEvent) -> None:
        if event.key == "Enter" and not js.fourfoldShortcuts.isComposing(event):
            event.stopPropagation()
            if not _is_shortcut(event):
                self._scene.play()

    def _cell_at(self, event: DomEvent) -> Cell:
        box, size = self._field.getBoundingClientRect(), self._well.cell_size
        return int((event.clientX - box.left) // size), int((box.bottom - event.clientY) // size)

    def _pressed(self, event: DomEvent) -> None:
        if event.isPrimary:
            self._field.setPointerCapture(event.pointerId)
            self._scene.begin_stroke(self._cell_at(event), ERASER * (event.button == RIGHT_BUTTON))

    def _key(self, event: DomEvent) -> None:
        scene, key = self._scene, event.key
        letter = letter_of(event.code, key)
        if _is_shortcut(event):
            return
        if key in ARROWS:
            scene.move_cursor(*ARROWS[key])
        elif key == " " or letter in BRUSH_KEYS:
            brush = BRUSH_KEYS.get(letter, scene.brush)
            scene.choose_brush(scene.brush if brush == ERASER else brush)
            scene.dab(brush)
        else:
            return
        event.preventDefault()
        event.stopPropagation()
        (x, y), tile = scene.cursor, self._name(scene.under_cursor)
        announce(self._texts("editor.cell", column=x + 1, row=y + 1, tile=tile))

    def _pasted(self, event: DomEvent) -> None:
        if not closest(event, "input, textarea, dialog") and (
            problem := self._scene.paste(event.clipboardData.getData("text"))
        ):
            self._scene.app.notices.show(problem)

    def _draw(self) -> None:
        scene, painter = self._scene, self._well.painter
        held, coming = (
            [Piece(scene.rules.shape(name), 0, 0, 0) for name in names[: scene.rules.previews]]
            for names in split_queue(scene.position.queue)
        )
        self._well.field.show(painter.stack(scene.position.board))
        self._well.show_trays(held, coming, can_hold=True)
        set_style(self._cursor, x=scene.cursor[0], y=scene.cursor[1])
        for choice in self._brushes.elements:
            choice.checked = choice.value == scene.brush
            if choice.value != ERASER:
                set_style(
                    choice.parentElement,
                    colour=painter.look(Style.SOLID, choice.value, None).colour,
                )
        if self._queue.value != scene.typed:
            self._queue.value = scene.typed
        if self._problem.textContent != scene.problem:
            self._problem.textContent = scene.problem


def _is_shortcut(event: DomEvent) -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)
