"""Handling, keys and levels of sound are changed in a browser, and take effect."""

from playwright.sync_api import expect

from tetris import Handling, Replay

WATCH_GAINS = """
  window.gains = [];
  const { createGain } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.createGain = function () {
    gains.push(createGain.call(this));
    return gains.at(-1);
  };
"""


def test_handling_is_felt_on_the_live_board_and_in_the_next_game(visit):
    player = visit()
    page = player.page
    player.open_settings("handling")
    for name, key in {"das_ms": "Home", "arr_ms": "Home", "soft_drop": "End"}.items():
        page.press(f"[name={name}]", key)
    page.press("[name=guard_ms]", "ArrowRight")
    page.fill("[name='das_cut_ms typed']", "9999")
    page.keyboard.press("Tab")
    expect(page.locator("[name='das_cut_ms typed']")).to_have_value("400")
    page.fill("[name='das_cut_ms typed']", "17")
    expect(page.locator("[name='guard_ms typed']")).to_have_value("101")
    expect(page.locator(".slider b")).to_have_text(["ms", "Instant", "Instant", "ms", "ms"])

    def filled_at_the_left_wall():
        player.next_frame()
        player.next_frame()
        return [row[0][3] == 255 for row in player.field(selector=".trial .field")[3:]]

    page.click(".trial")
    assert not any(filled_at_the_left_wall())
    player.keys("ArrowLeft")  # with no DAS and no ARR, a tap goes all the way
    assert any(filled_at_the_left_wall())
    player.close_dialog()

    assert player.reload()["screen"] == "ready"
    handling = Replay.decode(player.start()["replay"]).handling
    assert handling == Handling.from_numbers((0, 0, 0, 101, 1, 17))


def test_keys_are_rebound_with_conflicts_shown_and_the_keyboards_own_labels(visit):
    # As in Firefox and Safari, which learn the layout only from the keys that are pressed.
    player = visit("?seed=3", script="delete Navigator.prototype.keyboard")
    page = player.page
    player.type_key("KeyZ", "y")  # QWERTZ
    expect(page.locator("#legend [data-actions^=ROTATE_CCW] kbd").first).to_have_text("Y")

    player.open_settings("keys")
    page.click("[data-action=LEFT] [data-add]")
    player.keys("Escape")
    expect(page.locator("[data-action=LEFT] button")).to_have_text(["← ×", "+"])
    player.keys("Enter")
    player.type_key("KeyA", "q")  # AZERTY
    expect(page.locator(".conflict")).to_have_text(
        "Q was already used for Half turn. It is now Move left instead."
    )
    expect(page.locator("[data-action=ROTATE_180]")).to_contain_text("No key")
    page.get_by_label("Remove ← from Move left").click()
    player.close_dialog()

    page.click("#play-now")
    left = player.columns()[0]
    player.keys("ArrowLeft")
    player.type_key("KeyA", "q")
    assert player.columns()[0] == left - 1

    player.reload()
    player.open_settings("keys")
    expect(page.locator("[data-action=LEFT] kbd")).to_have_text(["Q"])
    page.get_by_text("Reset all keys").click()
    expect(page.locator("[data-action=LEFT] kbd")).to_have_text(["←"])


def test_labels_are_right_before_any_press_if_the_browser_knows_the_layout(visit):
    azerty = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']])"
    page = visit(script=azerty).page
    expect(page.locator("#legend [data-actions^=ROTATE_CCW] kbd").first).to_have_text("W")


def test_music_and_effects_have_separate_levels(visit):
    player = visit(script=WATCH_GAINS)
    page, levels = player.page, "gains.map((node) => node.gain.value)"
    player.open_settings("sound")
    page.press("[name=music]", "Home")
    assert page.evaluate(levels) == [0, 1]
    page.press("[name=music]", "End")
    page.press("[name=effects]", "Home")
    assert page.evaluate(levels) == [1, 0]
