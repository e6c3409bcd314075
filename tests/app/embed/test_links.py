"""What a link or an embed holds: a fumen's pages, a position, a puzzle; and the Embed form."""

from urllib.parse import quote, urlencode

import pytest

from tests.support.site import SITE, site_with
from tests.support.staging import played
from tests.support.visit import Visit
from tetris import Board, Button, Rules, fumen, placements
from tetris.puzzles import PUZZLES, solve
from tetris_web.app.embed.form import EmbedForm
from tetris_web.app.shell.arrival import open_linked
from tetris_web.app.shell.platform import Frame
from tetris_web.app.train.positions import task_of
from tetris_web.binding.controls import Command

SLOT = "XX......../X...XXXXXX/XX.XXXXXXX"
REPLAY = played("sprint", 3).replay().encode()


def pages_of(names, comment=""):
    board, pages = Board.parse("#########."), []
    for name in names:
        placement = placements(board, name, Rules.preset("marathon"))[0]
        pages.append(fumen.Page(board, placement.piece, comment))
        board = placement.board
    return fumen.write(pages)


QUIZ = pages_of("OIT", "#Q=[](T)OIL;Well done")


def coming(game):
    return "".join(piece.name for piece in (game.piece, *game.previews))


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


@pytest.mark.parametrize(
    ("address", "queue", "task"),
    [
        (f"board={SLOT}", "", "Play on as you like"),
        (f"board={SLOT}&queue=ii", "II", "Play on as you like"),
        (f"board={SLOT}&goal=tspin:2", "", "Clear 2 lines with one T-spin"),
    ],
)
def test_a_position_needs_no_goal_and_no_queue(address, queue, task):
    page = Visit(f"?{address}")
    game = page.start()
    assert (game.board, game.rules.height) == (Board.parse(SLOT), 20)
    assert task_of(game.rules, SITE.texts) == task
    assert coming(game).startswith(queue)
    page.tap(*[Button.HARD_DROP] * 3)
    page.wait(1000)
    assert (game.pieces, game.over) == (3, False)
    page.pause()
    again = Visit(f"?{address}", page.storage)
    assert (again.game.board, task_of(again.game.rules, SITE.texts)) == (game.board, task)


def test_a_wrong_goal_is_blamed_even_with_no_queue():
    assert "goal in the address" in Visit(f"?board={SLOT}&goal=win").scene.problems


@pytest.mark.parametrize(
    ("address", "screen"),
    [
        ("?puzzle=slot", "playing"),
        (f"?board={SLOT}", "playing"),
        (f"?{QUIZ}", "pages"),
        (f"#replay={REPLAY}", "watching"),
        ("?mode=sprint", "ready"),
        ("?puzzle=slop", "ready"),
    ],
)
def test_one_click_opens_what_an_embed_holds_on_every_visit(address, screen):
    first = Visit(address, frame=Frame.FOCUSED)
    assert first.screen == Visit(address, first.storage, frame=Frame.FOCUSED).screen == screen


def test_a_mode_has_a_start_card_with_the_others_a_step_away():
    page = Visit("?mode=sprint", frame=Frame.FOCUSED)
    assert (page.scene.is_card, Visit("?mode=sprint").scene.is_card) == (True, False)
    page.scene.show_modes()
    assert not page.scene.is_card


@pytest.mark.parametrize("solved", [True, False])
def test_the_post_hears_in_order_whether_its_puzzle_was_solved(solved):
    page = Visit("?puzzle=slot", frame=Frame.FOCUSED)
    for placement in solve(PUZZLES["slot"]).placements if solved else ():
        page.tap(*placement.buttons)
    page.top_out()
    assert [message["type"] for message in page.messages[:2]] == ["ready", "start"]
    assert page.messages[-1]["ending"] == ("goal" if solved else "no_more_pieces")


def test_the_posts_own_puzzle_stays_in_the_list():
    page = Visit(f"?board={SLOT}&queue=T&goal=2&hold=off", frame=Frame.FOCUSED)
    own = page.scene.kind.puzzle
    page.app.home()
    page.scene.choose("tower")
    page.scene.choose_mode("zen")
    page.start()
    page.app.home()
    page.scene.choose_mode("puzzle")
    assert page.scene.chooser.options[""] == "From the link"
    page.scene.choose("")
    assert page.scene.kind.puzzle == own


@pytest.mark.parametrize("address", [f"?{QUIZ}", f"#replay={REPLAY}", "?watch=3"])
def test_the_title_leads_back_to_what_was_linked(address):
    page = Visit(address)
    screen = page.screen
    page.app.home()
    page.start()
    page.app.home()
    assert page.scene.linked
    open_linked(page.app)
    assert page.screen == screen


def test_out_of_view_nothing_resumes():
    page = Visit("?puzzle=slot", frame=Frame.FOCUSED)
    page.navigator.set_in_view(False)
    page.tap(Command.PAUSE)
    page.navigator.obey("resume")
    assert page.screen == "paused"


def embedded(address, subject=None, **typed):
    form = EmbedForm(Visit(address, site=site_with(bots=["mine"])).app)
    subject = subject or form.first
    assert subject in form.subjects
    return form.embed(subject, form.fields(subject) | typed)


@pytest.mark.parametrize(
    "query",
    [
        {"mode": "marathon", "width": "6", "seed": "9", "hold": "off", "level": "5"},
        {"mode": "versus", "opponent": "mine", "pace": "1.5", "theme": "light"},
        {"mode": "custom", "pieces": "pentominoes", "seed": "2"},
        {"mode": "puzzle", "puzzle": "slot"},
        {"mode": "puzzle", "board": SLOT, "queue": "T", "goal": "tspin:2", "hold": "off"},
        {"mode": "puzzle", "board": SLOT},
        {"watch": "mine", "opponent": "4", "seed": "3"},
    ],
)
def test_the_embed_form_keeps_what_the_address_has(query):
    assert embedded("?" + urlencode(query))[:3] == (query, "", [])


def test_the_embed_form_writes_rows_that_a_poster_can_draw():
    text = fumen.write(Board.parse(SLOT))
    assert embedded(f"?board={text}&queue=t&goal=2").query["board"] == SLOT
    assert embedded(f"?{text}").query == {"fumen": text, "poster": SLOT}
    assert embedded(f"#replay={REPLAY}").fragment == f"#replay={REPLAY}"


def test_the_embed_form_drops_a_cleared_field_and_another_modes_options():
    assert embedded("?mode=zen&seed=9&width=6", seed="").query == {"mode": "zen", "width": "6"}
    assert embedded("?mode=zen&width=6", "@watch-mine").query == {"watch": "mine"}
    assert embedded("?mode=zen&width=6", "dig").query == {"mode": "dig"}


def test_the_embed_form_refuses_a_mistyped_puzzle():
    [problem] = embedded("?puzzle=slop").problems
    assert "puzzle=slop" in problem


def what_a_reader_gets(query):
    page = Visit("?" + urlencode(query), site=site_with(bots=["mine"], still="gravity = false"))
    if "watch" not in query:
        page.scene.confirm()
    rules, kind = page.game.rules, getattr(page.scene, "kind", None)
    pace = getattr(page.scene.driver.round.players[-1], "pace", None)
    fall = rules.gravity and rules.row_us
    return (
        page.game.seed == 5,
        (rules.width, rules.height, fall, pace),
        (len(page.scene.games), getattr(kind, "opponent", None)),
    )


@pytest.mark.parametrize("subject", [*SITE.modes, "still", "@watch-mine"])
def test_each_field_of_the_embed_form_changes_the_game(subject):
    form = EmbedForm(Visit("?seed=9", site=site_with(bots=["mine"], still="gravity = false")).app)
    fields = form.fields(subject)
    typed = {"seed": "5", "width": "8", "height": "30", "speed": "2", "opponent": "3", "pace": "3"}
    assert fields.keys() - typed.keys() == {"theme", "sound", "autoload"}
    for name in fields.keys() & typed.keys():
        changed, usual = (form.embed(subject, fields | more) for more in ({name: typed[name]}, {}))
        assert what_a_reader_gets(changed.query) != what_a_reader_gets(usual.query), name


def test_the_embed_form_writes_no_option_that_would_be_ignored():
    assert embedded("?mode=daily&seed=9").query == {"mode": "daily"}
    two_people = embedded("?mode=versus", opponent="human", pace="3").query
    assert two_people == {"mode": "versus", "opponent": "human"}
