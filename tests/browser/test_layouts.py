"""Keys work on keyboards that are not QWERTY, by input methods, and with Control held."""
# ruff: noqa: RUF001 (these letters are not Latin, on purpose)

from playwright.sync_api import expect

from tests.support.staging import settings

CONTROL = 2  # as the DevTools protocol counts it
WATCH_KEYS = "addEventListener('keydown', (event) => { window.lastKey = event })"


def test_the_board_is_painted_in_cyrillic_and_its_queue_typed_by_an_input_method(visit):
    player = visit("?mode=editor")
    player.keys("Enter")
    player.until_screen("editing")
    player.type_key("KeyT", "е")
    assert player.state()["board"] == "T........."
    player.type_key("KeyZ", "w", modifiers=CONTROL)
    assert player.state()["board"] == "T........."
    player.type_key("KeyZ", "я", modifiers=CONTROL)
    assert player.state()["board"] == ""

    queue = player.page.get_by_role("textbox", name="Queue")
    queue.focus()
    player.send("Input.imeSetComposition", text="ＴＩＪ", selectionStart=3, selectionEnd=3)
    player.type_key("Enter", "Enter")
    player.send("Input.insertText", text="ＴＩＪ")
    player.type_key("Enter", "Enter", windowsVirtualKeyCode=229)  # as Safari sends it
    expect(queue).to_have_value("ＴＩＪ")
    assert player.state() == {"screen": "editing", "board": "", "queue": "TIJ"}
    player.keys("Enter")
    assert player.until_screen("playing")["piece"]["name"] == "T"


def test_with_control_as_a_game_key_the_piece_moves_but_no_command_fires(visit):
    keys = {"HOLD": ["ControlLeft"], "RESTART": ["KeyR"]}
    player = visit("?mode=zen", stored=settings(keys=keys, restart="tap"), script=WATCH_KEYS)
    seed = player.start()["seed"]
    player.keys("Control+Space", "Control+p", "Control+u")
    player.type_key("KeyR", "r", modifiers=CONTROL)
    assert not player.page.evaluate("lastKey.defaultPrevented")
    state = player.state()
    assert (state["screen"], state["seed"], state["pieces"]) == ("playing", seed, 1)
    assert player.game().held
    player.pause()
    player.keys("Control+Space")
    assert player.state()["screen"] == "paused"


def test_full_width_digits_are_a_number_and_every_custom_option_reaches_the_game(visit):
    player = visit("?mode=custom")
    page = player.page
    page.click("#customise")
    for name, text in {
        "width": "１２",
        "height": "２４",
        "speed": "２．５",
        "previews": "２",
    }.items():
        page.locator(f"dialog [name={name}]").select_text()
        page.keyboard.insert_text(text)
    page.select_option("dialog [name=pieces]", "trominoes")
    page.select_option("dialog [name=randomiser]", "uniform")
    for name in ("hold", "ghost"):
        page.uncheck(f"dialog [name={name}]")
    page.click("dialog .primary")
    player.until_screen("playing")
    rules = player.game().rules
    assert (rules.width, rules.height, rules.row_us[0], rules.previews) == (12, 24, 400_000, 2)
    assert (len(rules.shapes), rules.randomiser) == (2, "uniform")
    assert (rules.hold, rules.ghost) == (False, False)
