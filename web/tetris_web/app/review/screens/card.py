"""What a review adds to the viewer: a graph in its bar, and a card in the board's place."""

from __future__ import annotations

from functools import partial

from tetris import Placement
from tetris.coach import Kind, Note

from ....binding.canvases import Field
from ....binding.dom import DomEvent, Element, by_id, make, set_style
from ....binding.picture import Painter, Style
from ...shell.board_theme import BoardTheme
from ...shell.browser.page import Page
from ...shell.browser.states import announce, hand_keys_back
from ...ui.screens.elements import button, icon
from ...ui.screens.key_chips import KeyChips
from ...ui.screens.viewer import ViewerScreen
from ..findings import Mark
from ..scene import Reviewing
from .graph import graph, sample, top_row

DIAGRAM_CELL = 48  # pixels, before the style sheet scales it
LEAST_ROWS, MOST_ROWS = 6, 12
NEAR_PX = 12


class ReviewScreen(ViewerScreen):
    def __init__(self, page: Page, scene: Reviewing) -> None:
        super().__init__(page, scene)
        self._callbacks, self._review, self._chips = page.screen, scene, KeyChips(page)
        self._graphed = False
        self._shown: Note | None = None
        self._add_to_bar()
        self._add_card()
        page.theme.dress_board(page.screen, self._restyle)
        scene.listeners.append(self._draw_review)

    def _add_to_bar(self) -> None:
        texts = self._texts
        self._remark = make("p", class_="quiet", role="status")
        self._progress = make("progress", max=1, aria_label=texts("coach.working"))
        self._graph, self._legend = make("div", self._progress, class_="graph"), make("ul")
        self._callbacks.on(self._graph, "click", self._clicked)
        by_id("viewer").prepend(
            make("figure", self._remark, self._legend, self._graph, class_="coach")
        )

    def _add_card(self) -> None:
        callbacks, scene, texts = self._callbacks, self._review, self._texts
        self._moments, self._heading = make("div", class_="moments"), make("h2")
        self._where, self._shows = make("p", class_="quiet"), make("div", class_="diagrams")
        back, on = (
            button(callbacks, icon(side), action, aria_label=texts(f"coach.{side}"))
            for side, action in (
                ("left", lambda: scene.step_note(-1)),
                ("right", lambda: scene.step_note(1)),
            )
        )
        again = button(callbacks, texts("coach.try_again"), scene.try_again, class_="main")
        choices = make("div", back, again, on, class_="choices")
        words = make("div", self._heading, self._where)
        self._card = make(
            "div", self._moments, words, self._shows, choices, class_="moment", hidden=""
        )
        by_id("stage").prepend(self._card)  # the style sheet hides the board that follows it
        callbacks.at_close(lambda: self._card.remove())
        hand_keys_back(callbacks, self._card)

    def _restyle(self, theme: BoardTheme) -> None:
        self._painter, self._shown = Painter(self._review.replay.rules, theme.appearance), None
        self._draw_review()

    def _clicked(self, event: DomEvent) -> None:
        box, duration_ms = self._graph.getBoundingClientRect(), self._review.replay.duration_ms
        at_ms, near_ms = (
            round(px / box.width * duration_ms) for px in (event.clientX - box.left, NEAR_PX)
        )
        self._review.show_nearest(max(0, at_ms), near_ms)

    def _draw_review(self) -> None:
        scene, findings = self._review, self._review.findings
        if self._remark.textContent != scene.remark:
            self._remark.textContent = scene.remark
        self._progress.value = findings.share
        if findings.whole and not self._graphed:
            self._graphed = True
            self._draw_findings()
        self._card.hidden = not scene.note
        if scene.note and scene.note is not self._shown:
            self._draw_note(scene.note)
        self._shown = scene.note

    def _draw_findings(self) -> None:
        scene, findings, texts = self._review, self._review.findings, self._texts
        top = make("span", texts("coach.rows", count=top_row(findings)))
        self._graph.replaceChildren(
            graph(findings), top, make("span", texts.clock(scene.replay.duration_ms))
        )
        entries = {
            kind: texts(f"count.{kind}", count=scene.counts[kind])
            for kind in Kind
            if scene.counts[kind]
        }
        for name, words in (entries | {n: texts(f"coach.{n}") for n in ("stack", "holes")}).items():
            self._legend.append(make("li", sample(name), words))
        for number in findings.moments:
            mark = findings.marks[number]
            face = make("span", sample(mark.kind), texts.clock(mark.time_ms))
            show, label = partial(scene.show, number), self._place_of(mark)
            self._moments.append(button(self._callbacks, face, show, aria_label=label))

    def _place_of(self, note: Note | Mark) -> str:
        kind, time = self._texts(f"kind.{note.kind}"), self._texts.clock(note.time_ms)
        return self._texts("coach.where", kind=kind, piece=note.piece + 1, time=time)

    def _draw_note(self, note: Note) -> None:
        texts, findings = self._texts, self._review.findings
        for chip, number in zip(self._moments.children, findings.moments, strict=True):
            chip.setAttribute("aria-pressed", str(number == findings.open).lower())
        seconds = texts.number(note.took_ms / 1000, 1)
        reason = texts(f"reason.{note.reason.name}", seconds=seconds)
        self._heading.replaceChildren(sample(note.kind), reason)
        self._where.textContent = where = self._place_of(note)
        announce(f"{where}. {reason}")
        placements = {texts("coach.yours"): note.played}
        if note.better:
            swaps = note.better.piece.name != note.played.piece.name
            how = (
                ("coach.with_hold" if note.better.hold else "coach.without_hold")
                if swaps
                else "coach.better"
            )
            placements[texts(how)] = note.better
        # The rows that matter: from just above the pieces, down as far as there is room.
        heights = [y for placement in placements.values() for _, y in placement.cells]
        top = max(LEAST_ROWS, max(heights) + 2, min(note.view.board.height + 1, max(heights) + 5))
        bottom = max(0, min(top - MOST_ROWS, min(heights) - 2))
        set_style(self._shows, rows=top - bottom, below=bottom, columns=note.view.rules.width)
        self._shows.replaceChildren(*(self._diagram(*each) for each in placements.items()))
        if note.kind is Kind.FINESSE:
            rows = (("coach.your_keys", note.keys), ("coach.fewest", note.fewest))
            chips = (self._chips.row(texts(key), keys) for key, keys in rows)
            self._shows.append(make("div", *chips, tabindex=0))  # so that keys can scroll it

    def _diagram(self, caption: str, placement: Placement) -> Element:
        columns = sorted({x + 1 for x, _ in placement.cells})
        label = self._texts(
            "coach.diagram", piece=placement.piece.name, columns=", ".join(map(str, columns))
        )
        canvas, painter = make("canvas", role="img", aria_label=label), self._painter
        field = Field(canvas, placement.rules, DIAGRAM_CELL, sky_rows=4)
        field.show(painter.stack(placement.before), painter.piece(placement.piece, Style.MARKED))
        return make("figure", make("div", canvas), make("figcaption", caption))
