"""A result is reviewed in a browser that is offline."""

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.offline import cut_off, open_kept
from tests.support.browser.player import click
from tests.support.scenario import play, start
from tests.support.staging import saved
from tetris import coach


def test_offline_a_result_is_reviewed_and_its_blunder_tried_again(browser, server, node_modules):
    game = start("OOI", "#########./" * 4, "zen")
    play(game, "500ms left*4 hard_drop +right 500ms -right hard_drop 500ms")
    with browser.new_context() as context:
        [(key, text)] = saved("zen", game).items()
        context.add_init_script(f"localStorage.length || localStorage.setItem({key!r}, {text!r})")
        player = open_kept(page := context.new_page(), server.url + "?mode=zen")
        cut_off(page, server)
        page.click("#finish")
        player.result()
        page.click("#review")
        found = player.until("s.review?.done")["review"]["notes"]
        assert found == [{"piece": n.piece, "kind": n.kind} for n in coach.notes(game.replay())]
        expect(page.locator(".moment h2")).to_have_text("Blocks the well")
        expect(page.locator(".coach li").first).to_have_text("1 blunder")
        assert player.field(selector=".diagrams canvas")[4][9][3] == 255
        assert player.field(selector=".diagrams figure + figure canvas")[4][9][3] == 0
        check_access(page, node_modules)

        click(player, "Next note")
        expect(page.locator(".diagrams .keys")).to_have_text(["Yours←←←←", "Fewest← held"])
        player.keys("ArrowUp")
        click(player, "Try again")
        player.until("s.task")
        player.keys("ArrowLeft", "ArrowLeft", "Space")
        expect(page.locator(".task p")).to_have_text("Better!")
        click(player, "Back to the review")
        player.keys("Escape")
        player.result()
        page.click("#menu")
        player.open_records()
        click(player, "Review: number 1")
        assert player.until("s.review?.done")["review"]["notes"] == found
