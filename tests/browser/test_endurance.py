"""The page is free of faults of the kinds that the soak and the monkey look for."""

from playwright.sync_api import expect

from tests.support.staging import played

SMALL = {"viewport": {"width": 480, "height": 560}}


def test_a_touch_that_cannot_be_cancelled_is_left_alone(visit):
    """Such a touch lands while something scrolls. Chrome logs an error if the page tries."""
    player = visit("?mode=zen", has_touch=True, **SMALL)
    player.start()
    tried = """cancelable => {
      let tried = false;
      const touch = new TouchEvent("touchstart", { bubbles: true, cancelable });
      touch.preventDefault = () => { tried = true };
      document.getElementById("stage").dispatchEvent(touch);
      return tried;
    }"""
    assert player.page.evaluate(tried, True)
    assert not player.page.evaluate(tried, False)


def test_a_held_restart_does_not_start_a_game_behind_a_dialog(visit):
    player = visit("?mode=zen", **SMALL)
    player.stop_the_clock()
    player.keys("Enter", "p")
    player.page.keyboard.down("Backspace")
    player.page.click("#paused-settings")
    expect(player.page.locator("dialog")).to_be_visible()
    player.page.clock.run_for(500)
    assert player.state()["screen"] == "playing"
    assert player.page.locator("dialog[open]").count() == 0
    player.keys("Space")
    assert player.state()["pieces"] == 1


def test_a_link_does_not_play_a_replay_behind_a_dialog(visit):
    player = visit(**SMALL)
    player.open_settings("handling")
    link = "#replay=" + played("marathon", 3).replay().encode()
    player.page.evaluate("link => { location.hash = link }", link)
    player.until_screen("watching")
    assert player.page.locator("dialog[open]").count() == 0


def test_a_notice_given_again_does_not_pile_up(visit):
    player = visit("?mode=zen", **SMALL)
    player.stop_the_clock()
    player.keys("Enter", "h", "p")
    notice = player.page.text_content("#notice")
    assert notice
    player.page.click("#restart")
    player.keys("h")
    assert player.page.text_content("#notice") == notice
