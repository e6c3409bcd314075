"""A notice goes when what it speaks of is over. The sweep checks that it covers nothing."""

from playwright.sync_api import expect

from tests.support.browser.player import PLAIN_PHONE, click
from tests.support.browser.storage_faults import FORBID
from tetris import Board, fumen

# Its time would be up in the end anyway, so these look at once and do not wait.
AFTER_A_FRAME = """async () => {
  await new Promise(requestAnimationFrame);
  return document.getElementById("notice").textContent;
}"""
# A DOMException that a script makes has no stack, so Pyodide would not read its name.
REFUSE_WRITES = """() => {
  const full = Object.assign(new Error(), { name: "QuotaExceededError" });
  Storage.prototype.setItem = () => { throw full };
}"""


def notice(player):
    return player.view.evaluate(AFTER_A_FRAME)


def test_a_hint_s_words_go_with_the_piece_the_board_and_the_scene(visit):
    player = visit("?puzzle=hold")
    said = player.page.locator("#notice")
    player.start()
    player.keys("h")
    expect(said).to_have_text("Hold this piece first.")
    player.keys("Space")
    assert notice(player) == ""
    player.keys("h")
    expect(said).to_contain_text("no way to the goal")
    player.keys("Control+z")
    assert notice(player) == ""
    for change in (lambda: click(player, "Retry"), lambda: player.keys("c")):
        player.keys("h")
        expect(said).to_have_text("Hold this piece first.")
        change()
        assert notice(player) == ""


def test_an_answer_goes_with_its_position(visit):
    player = visit("?mode=editor")
    page = player.page
    page.click("#play")
    page.get_by_role("textbox", name="Queue").fill("T")
    click(player, "Perfect clear?")
    expect(page.locator("#notice")).to_contain_text("No")
    page.click(".editor .field")
    assert notice(player) == ""


def test_blocked_storage_is_said_only_once_there_is_a_game_to_store(visit):
    script = f"{FORBID};{FORBID.replace('localStorage', 'indexedDB')}"
    player = visit("?seed=3&fumen=" + fumen.write(Board.parse("....TT....")), script=script)
    player.until_screen("pages")
    assert notice(player) == ""
    click(player, "Home")
    assert notice(player) == ""
    player.start()
    expect(player.page.locator("#notice")).to_contain_text("may not store")
    player.top_out_with_a_line()
    expect(player.result().locator("#result-note")).to_have_text("A new best!")
    expect(player.page.locator("#result-warning")).to_contain_text("could not store")


def test_a_hint_s_words_do_not_reach_the_pause_screen(visit):
    player = visit("?puzzle=hold")
    player.start()
    player.keys("h")
    expect(player.page.locator("#notice")).to_have_text("Hold this piece first.")
    player.next_frame()
    player.pause()
    assert notice(player) == ""


def test_a_warning_that_a_dialog_causes_is_seen_in_that_dialog(visit):
    player = visit(**PLAIN_PHONE)
    player.open_settings("display")
    player.page.evaluate(REFUSE_WRITES)
    player.page.select_option("[name=skin]", "neon")
    warning = player.page.locator("dialog").get_by_role("alert")
    expect(warning).to_contain_text("storage is full")
    expect(warning).to_be_in_viewport(ratio=1)
