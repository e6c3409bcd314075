"""A game is reviewed in a browser: offline by keyboard, and on a phone by taps."""

from playwright.sync_api import expect

from tests.support.browser.axe import check_access
from tests.support.browser.offline import cut_off, open_kept
from tests.support.browser.player import click
from tests.support.reviewing import from_hold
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
        expect(page.locator(".sentences")).to_contain_text("costliest slip was blocking the well")
        expect(page.locator(".counts li").first).to_have_text("1 blunder")
        check_access(page, node_modules)

        player.keys("Enter")
        expect(page.locator(".moment h2")).to_have_text("Blocks the well")
        expect(page.locator("#announcer")).to_contain_text("Blunder · piece 2")
        check_access(page, node_modules)
        click(player, "Verdict")
        click(player, "Finesse")
        expect(page.locator(".habit .keys")).to_have_text(["Yours←←←←", "Fewest← held"])
        player.keys("ArrowUp")
        click(player, "Find a better move")
        player.until("s.task")
        player.keys("ArrowLeft", "ArrowLeft", "Space")
        expect(page.locator(".task p")).to_have_text("Better!")
        page.go_back()
        expect(page.locator(".moment h2")).to_have_text("Blocks the well")
        player.keys("Escape")
        player.result()
        page.click("#menu")
        player.open_records()
        click(player, "Review: number 1")
        assert player.until("s.review?.done")["review"]["notes"] == found


def test_on_a_phone_the_answer_is_shown_only_when_asked_for(visit):
    phone = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
    player = visit("#replay=" + from_hold().encode(), reduced_motion="reduce", **phone)
    page = player.page

    def tap(name):
        page.get_by_role("button", name=name, exact=True).tap()

    tap("Review")
    tap("See the worst moment")
    caption, picture = page.locator(".diagram figcaption"), page.locator(".position canvas")
    expect(caption).to_contain_text("Yours")
    expect(picture).to_have_attribute("aria-label", "O in columns 9, 10")
    expect(page.locator(".beside canvas").first).to_have_attribute("aria-label", "L")
    expect(page.locator(".incoming")).to_have_text("Garbage+2")
    expect(page.locator(".position b")).to_have_count(4)
    expect(page.locator(".said kbd")).to_have_count(0)
    floor = player.field(selector=".position canvas")[0]
    assert [cell[3] == 255 for cell in floor] == [True] * 9 + [False]

    tap("Show me")
    expect(caption).to_contain_text("Better")
    expect(page.locator(".position b")).to_have_count(0)
    expect(page.locator(".said kbd").last).to_have_attribute("title", "Hard drop")
    tap("Next piece")
    expect(caption).to_contain_text("And then")
    tap("Go on")
    expect(page.locator(".sentences")).to_be_visible()
