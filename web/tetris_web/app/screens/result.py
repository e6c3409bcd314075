"""The card at the end of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from tetris import Game, Review
from tetris.events import Ending

from ..app import App
from ..browser.callbacks import Callbacks
from ..browser.dom import Element, by_id, make, set_style
from ..browser.timing import Job
from ..cues import clear_name
from ..modes import Setup

REVIEW_SLICE_MS = 10  # within a frame, since the card is still sliding in
PACE_BARS = 24
LEAST_BAR_MS = 3000
HEADINGS = {Ending.GOAL: "result.goal", Ending.TIME_UP: "result.time_up", None: "result.finished"}


class Result:
    def __init__(self, callbacks: Callbacks, app: App) -> None:
        self._callbacks = callbacks
        self._app = app
        self._texts = app.texts
        by_id("result-figures").replaceChildren()
        by_id("result-review").replaceChildren()

    def show(self, game: Game, heading: str, headline: str, note: str, figures: bool = True) -> str:
        """Fill in the card, and return what it says in brief."""
        by_id("result-heading").textContent = heading
        by_id("result-headline").textContent = headline
        by_id("result-note").textContent = note
        self._callbacks.on_click("watch", lambda: self._app.watch(game.replay().encode()))
        self._callbacks.on_click("share", lambda: self._share(game))
        if figures:
            self._show_figures(game, None)
            review = Review(game.replay())
            Job(self._callbacks, REVIEW_SLICE_MS).start(
                review.steps(), lambda: self._show_review(game, review), lambda _: None
            )
        return f"{heading}. {headline}. {note}"

    def add_button(self, button: Element) -> None:
        by_id("result-review").append(button)

    def place_note(self, place: int | None) -> str:
        return (
            self._texts("result.place" if place > 1 else "result.best", place=place)
            if place
            else ""
        )

    def show_game(self, game: Game, setup: Setup, place: int | None) -> str:
        texts, goal = self._texts, game.rules.goal
        if not goal.is_race:
            headline = texts.number(game.score)
        elif game.ending is Ending.GOAL:
            headline = texts.clock(game.time_ms, 3)
        else:
            headline = texts("result.unfinished")
        note = self.place_note(place) if setup.table else texts("result.unranked")
        heading = f"{setup.name} · {texts(HEADINGS.get(game.ending, 'result.game_over'))}"
        return self.show(game, heading, headline, note)

    def _show_figures(self, game: Game, review: Review | None) -> None:
        number = self._texts.number
        figures = {
            "board.lines": number(game.lines),
            "board.pieces": number(game.pieces),
            "board.time": self._texts.clock(game.time_ms),
            "result.speed": number(review.pieces_per_second, 2) if review else "…",
            "result.keys": number(review.keys_per_piece, 2) if review else "…",
            "result.faults": number(review.faults) if review else "…",
        }
        by_id("result-figures").replaceChildren(*self._terms(figures))

    def _terms(self, figures: Mapping[str, str]) -> list[Element]:
        return [
            make("div", make("dt", self._texts(key), class_="label"), make("dd", value))
            for key, value in figures.items()
        ]

    def _show_review(self, game: Game, review: Review) -> None:
        self._show_figures(game, review)
        clears = sorted(review.clears, key=lambda clear: (clear.spin != "none", clear.lines))
        kinds = Counter(clear_name(clear, self._texts) for clear in clears)
        kinds += Counter(self._texts("clear.perfect") for clear in clears if clear.perfect)
        items = (make("li", f"{name} ", make("b", f"×{count}")) for name, count in kinds.items())
        by_id("result-review").replaceChildren(
            self._chart(review.pace(max(4, min(PACE_BARS, game.time_ms // LEAST_BAR_MS)))),
            *([make("ul", *items, class_="clears")] if kinds else []),
        )

    def _chart(self, pace: list[float]) -> Element:
        peak = max(pace)
        bars = [make("span") for _ in pace]
        for bar, speed in zip(bars, pace, strict=True):
            set_style(bar, share=speed / peak if peak else 0)
        values = "; ".join(self._texts.number(speed, 1) for speed in pace)
        caption = self._texts("result.pace", peak=self._texts.number(peak, 1))
        return make(
            "figure",
            make("div", *bars, class_="bars", role="img", aria_label=values),
            make("figcaption", caption, class_="quiet"),
        )

    def _share(self, game: Game) -> None:
        from ..dialogs.share import open_share_dialog

        open_share_dialog(game.replay(), self._texts)
