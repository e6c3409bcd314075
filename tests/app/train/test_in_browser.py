"""The practice board, a drill and the lesson work by keys, by mouse and by touch."""

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.player import ALL_KEYS, PLAIN_PHONE, Player, click
from tetris import Board, Button, fumen
from tetris.drills.dealing import build
from tetris.puzzles import Puzzle, solve


def test_a_board_is_painted_solved_shared_and_played(visit, node_modules):
    player = visit("?mode=editor")
    page = player.page
    player.keys("Enter")
    player.until_screen("editing")
    player.keys(*["l", "ArrowRight", *["Space", "ArrowRight"] * 7, "t", "Delete"])
    box = page.locator(".editor .field").bounding_box()
    cell = box["width"] / 10
    page.get_by_label("Garbage").check()
    page.mouse.move(box["x"] + cell / 2, y := box["y"] + box["height"] - 1.5 * cell)
    page.mouse.down()
    page.mouse.move(box["x"] + 7.5 * cell, y)
    page.mouse.up()
    painted = "########..\nLLLLLLLL.."
    player.keys("Control+z")
    assert player.state()["board"] == "LLLLLLLL.."
    click(player, "Redo")
    page.get_by_role("textbox", name="Queue").press_sequentially("[o]su")
    expect(page.locator(".tools .problem")).to_contain_text("Give the letters")
    player.keys("Backspace")
    assert player.reload() == {"screen": "editing", "board": painted, "queue": "[O]S"}
    check_access(page, node_modules)

    click(player, "Perfect clear?")
    player.until("s.screen === 'watching' && s.lines === 2")
    click(player, "Close")
    click(player, "Share or paste")
    page.select_option("[name=goal]", "tspin:2")
    expect(page.locator("dialog .problem[role=status]")).to_have_text(
        "This puzzle has no solution."
    )
    page.select_option("[name=goal]", "perfect")
    expect(page.get_by_text("This puzzle can be solved.")).to_be_visible()
    check_access(page, node_modules)
    [only] = fumen.read(page.get_by_label("This position as a fumen").input_value())
    assert (str(only.board), only.comment) == (painted, "#Q=[O](S)")
    link = "?board=XXXXXXXX../LLLLLLLL..&amp;queue=%5BO%5DS&amp;goal=perfect"
    assert link in page.get_by_label("HTML for your post").input_value()
    page.get_by_label("Paste a fumen").fill(fumen.write(Board.parse("....TT....")))
    click(player, "Open its first page")
    click(player, "Play")
    assert player.until_screen("playing")["board"] == "....TT...."


def test_a_drill_is_built_on_its_outline_and_counted(visit, node_modules):
    player = visit("?drill=tki-mirrored")
    state, game = player.start(), player.game()
    expect(player.page.locator(".outline b")).to_have_count(24)
    check_access(player.page, node_modules)
    outline = {name: frozenset(map(tuple, cells)) for name, cells in state["outline"].items()}
    way = build(game.board, game.replay().queue, outline)
    [spin] = solve(Puzzle(way[-1].board, "T", "tspin", 2)).placements
    for placement in (*way, spin):
        piece = placement.piece._replace(shape=game.rules.shape(placement.piece.name))
        placement = placement._replace(piece=piece, hold=piece.name != game.piece.name)
        player.keys(*(ALL_KEYS[button] for button in game.route(placement)))
        game.place(placement)
    player.until("s.pieces === 0")
    expect(player.page.locator(".task")).to_contain_text("1 of 1 right")
    expect(player.page.locator(".outline")).to_have_css("opacity", "0.75")


def test_on_a_phone_in_spanish_the_lesson_names_its_controls_and_a_finger_paints(new_page, server):
    player = Player(
        page := new_page(also_from=server.url, locale="es", service_workers="block", **PLAIN_PHONE)
    )
    page.goto(server.url)
    page.tap("#lesson")
    expect(page.locator(".task").get_by_label("Mover a la derecha")).to_be_visible()
    for button in [Button.RIGHT] * 4 + [Button.ROTATE_CW] * 2:
        player.tap_button(button)
    page.tap("#use-gestures")
    expect(page.locator(".task kbd")).to_have_text("Desliza rápido abajo")
    player.swipe(*player.centre("#stage .field"), (0, 60, 15), (0, 60, 15))
    player.until("s.task.includes('reserva')")
    click(player, "Omitir la lección")
    expect(page.locator("#lesson")).to_be_hidden()

    player.choose_mode("editor")
    page.tap("#play")
    player.until_screen("editing")
    box = page.locator(".editor .field").bounding_box()
    player.swipe(
        box["x"] + 5,
        box["y"] + box["height"] - 5,
        (box["width"] / 4, 0, 50),
        (box["width"] / 5, 0, 50),
    )
    player.until("s.board === '#####.....'")
