"""Draws what a review adds to the viewer: a graph in its bar, and a card in the board's place."""

from __future__ import annotations

from functools import partial

from tetris import Placement
from tetris.coach import Kind, Note

from ....binding.canvases import Field
from ....binding.dom import DomEvent, Element, by_id, make, set_style
from ....binding.picture import Painter, Style
from ...shell.board_theme import BoardTheme
from ...shell.browser.page import BrowserPage
from ...shell.browser.states import announce, hand_keys_back
from ...ui.screens.key_chips import KeyChips
from ...ui.screens.parts import Parts, on_click
from ...ui.screens.viewer import ViewerScreen
from ..findings import Mark
from ..scene import Reviewing
from .graph import graph, sample, top_row

DIAGRAM_CELL = 48  # pixels, before the style sheet scales it
LEAST_ROWS, MOST_ROWS = 6, 12
NEAR_PX = 12


class ReviewScreen(ViewerScreen):
    def __init__(self, page: BrowserPage, scene: Reviewing) -> None:
        super().__init__(page, scene)
        self._callbacks, self._review, self._chips = page.screen, scene, KeyChips(page)
        self._graphed = False
        self._shown: Note | None = None
        self._moments: dict[int, Element] = {}  # the button of each, by its mark's number
        self._coach, self._card = coach, card = Parts("review-bar"), Parts("review-card")
        page.screen.on(coach["graph"], "click", self._clicked)
        by_id("viewer").prepend(coach.content)
        card.on_click(page.screen, try_again=scene.try_again, back=lambda: scene.step_note(-1))
        card.on_click(page.screen, forward=lambda: scene.step_note(1))
        by_id("stage").prepend(card.content)  # the style sheet hides the board that follows it
        page.screen.at_close(lambda: card["root"].remove())
        hand_keys_back(page.screen, card["root"])
        page.theme.dress_board(page.screen, self._restyle)
        scene.listeners.append(self._draw_review)

    def _restyle(self, theme: BoardTheme) -> None:
        self._painter, self._shown = Painter(self._review.replay.rules, theme.appearance), None
        self._draw_review()

    def _clicked(self, event: DomEvent) -> None:
        box, duration_ms = (
            event.currentTarget.getBoundingClientRect(),
            self._review.replay.duration_ms,
        )
        at_ms, near_ms = (
            round(px / box.width * duration_ms) for px in (event.clientX - box.left, NEAR_PX)
        )
        self._review.show_nearest(max(0, at_ms), near_ms)

    def _draw_review(self) -> None:
        scene, findings = self._review, self._review.findings
        if self._coach["remark"].textContent != scene.remark:
            self._coach["remark"].textContent = scene.remark
        self.offer_review(scene.offers_review)
        self._coach["progress"].value = findings.share
        if findings.whole and not self._graphed:
            self._graphed = True
            self._draw_findings()
        self._card["root"].hidden = not scene.note
        if scene.note and scene.note is not self._shown:
            self._draw_note(scene.note)
        self._shown = scene.note

    def _draw_findings(self) -> None:
        scene, findings, texts = self._review, self._review.findings, self._texts
        scale = Parts("review-scale", time=texts.clock(scene.replay.duration_ms))
        scale.write(rows=texts("coach.rows", count=top_row(findings)))
        self._coach["graph"].replaceChildren(graph(findings), scale.content)
        entries = {
            kind: texts(f"count.{kind}", count=scene.counts[kind])
            for kind in Kind
            if scene.counts[kind]
        }
        for name, words in (entries | {n: texts(f"coach.{n}") for n in ("stack", "holes")}).items():
            self._coach["legend"].append(make("li", sample(name), words))
        for number in findings.moments:
            mark = findings.marks[number]
            face = make("span", sample(mark.kind), texts.clock(mark.time_ms))
            self._moments[number] = chip = make("button", face, aria_label=self._place_of(mark))
            on_click(self._callbacks, chip, partial(scene.show, number))
            self._card["moments"].append(chip)

    def _place_of(self, note: Note | Mark) -> str:
        kind, time = self._texts(f"kind.{note.kind}"), self._texts.clock(note.time_ms)
        return self._texts("coach.where", kind=kind, piece=note.piece + 1, time=time)

    def _draw_note(self, note: Note) -> None:
        texts, findings, diagrams = self._texts, self._review.findings, self._card["diagrams"]
        for number, chip in self._moments.items():
            chip.setAttribute("aria-pressed", str(number == findings.open).lower())
        seconds = texts.number(note.took_ms / 1000, 1)
        reason = texts(f"reason.{note.reason.name}", seconds=seconds)
        self._card["reason"].replaceChildren(sample(note.kind), reason)
        self._card["where"].textContent = where = self._place_of(note)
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
        set_style(diagrams, rows=top - bottom, below=bottom, columns=note.view.rules.width)
        diagrams.replaceChildren(*(self._diagram(*each) for each in placements.items()))
        if note.kind is Kind.FINESSE:
            rows = (("coach.your_keys", note.keys), ("coach.fewest", note.fewest))
            chips = (self._chips.row(texts(key), keys) for key, keys in rows)
            diagrams.append(make("div", *chips, tabindex=0))  # so that keys can scroll it

    def _diagram(self, caption: str, placement: Placement) -> Element:
        columns = sorted({x + 1 for x, _ in placement.cells})
        listed, piece = ", ".join(map(str, columns)), placement.piece.name
        label = self._texts("coach.diagram", piece=piece, columns=listed, count=len(columns))
        parts, painter = Parts("review-diagram", caption=caption), self._painter
        parts["field"].setAttribute("aria-label", label)
        field = Field(parts["field"], placement.rules, DIAGRAM_CELL, sky_rows=4)
        field.show(painter.stack(placement.before), painter.piece(placement.piece, Style.MARKED))
        return parts.content
