"""A fumen opens as pages, and play can start from any of them."""

from urllib.parse import quote

import pytest

from tests.support.fumens import QUIZ, pages_of
from tests.support.playing import coming
from tests.support.visit import Visit
from tetris import Button


@pytest.mark.parametrize("address", [QUIZ, f"fumen={quote(QUIZ)}", f"theme=dark&amp;D{QUIZ[1:]}"])
def test_a_fumen_opens_as_pages_and_its_quiz_moves_on(address):
    page, seen = Visit(f"?{address}"), []
    for _ in range(4):
        seen.append([page.state()[key] for key in ("screen", "page", "hold", "queue")])
        page.tap(Button.RIGHT)
    assert seen == [
        ["pages", 1, "", "TOIL"],
        ["pages", 2, "T", "IL"],
        *[["pages", 3, "T", "L"]] * 2,
    ]


@pytest.mark.parametrize(
    ("text", "held", "queue"), [(QUIZ, "T", "IL"), (pages_of("OIT"), None, "IT")]
)
def test_try_from_here_plays_that_page_and_leads_back_to_it(text, held, queue):
    page = Visit(f"?{text}&page=2")
    board = page.scene.slide.board
    page.scene.try_from_here()
    assert (page.screen, page.game.board, page.game.rules.height) == ("playing", board, 20)
    assert coming(page.game).startswith(queue) and len(coming(page.game)) == 6
    assert (page.game.held and page.game.held.name) == held
    assert not page.saves()
    page.tap(Button.HARD_DROP)
    page = page.reload()  # which comes back to the game, and not to the link
    assert (page.screen, page.game.pieces) == ("paused", 1)
    page.scene.restart()
    assert (page.game.board, coming(page.game)[: len(queue)]) == (board, queue)
    page.scene.buttons["Back to the pages"]()
    assert page.state()["page"] == page.reload().state()["page"] == 2


def test_a_damaged_fumen_is_explained():
    page = Visit(f"?{QUIZ[:12]}")
    assert (page.screen, page.scene.problems[-19:]) == ("ready", "damaged or cut off.")
