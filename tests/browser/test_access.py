"""The page works by keyboard alone, with less motion and in Spanish. The sweep runs axe."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.effects import WATCH_EFFECTS, effects_seen
from tests.support.staging import position, saved, settings

LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(addedNodes[0]?.data);
  }).observe(document.getElementById("announcer"), { childList: true });
}"""


def tab_to(player, selector):
    for _ in range(20):
        player.keys("Tab")
        if player.page.locator(f"{selector}:focus").count():
            expect(player.page.locator(":focus")).to_have_css("outline-style", "solid")
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_the_keyboard_alone_works_the_menus_and_changes_are_announced(visit):
    player = visit("?seed=3")
    page, said = player.page, player.page.locator("#announcer[aria-live]")
    for opener, opened in (("#settings", "dialog"), ("#records", ".records-page")):
        tab_to(player, opener)
        player.keys("Enter")
        expect(page.locator(f"{opened}:focus-within")).to_have_count(1)
        player.keys("Escape")
        expect(page.locator(opened)).to_have_count(0)
        expect(page.locator(opener)).to_be_focused()

    tab_to(player, "[data-shelf=more]")
    player.keys("Enter", "ArrowRight", "Enter")
    expect(page.locator("#subject")).to_have_text("Zen")
    player.keys("Escape")
    expect(page.locator(".tile[value=zen]")).to_be_focused()
    player.keys("ArrowLeft", "Enter")
    player.start()
    expect(said).to_have_text("Playing Ultra")
    player.pause()
    expect(said).to_have_text("Paused")
    tab_to(player, "#paused-settings")
    player.keys("Space")
    player.close_dialog()
    expect(page.locator("#paused-settings")).to_be_focused()
    assert player.state()["screen"] == "paused"

    player.keys("p")
    player.until_screen("playing")
    score = player.top_out_with_a_line("ultra")["score"]
    to_go = f"{4000 - score:,} more for bronze"
    expect(said).to_have_text(f"Ultra · Game over. {score}. A new best! {to_go}.")
    player.result()
    tab_to(player, "#review")
    page.evaluate(LISTEN)
    player.keys("Enter")
    player.until("s.review?.done")
    assert "Review: Ultra" in page.evaluate("heard")
    tab_to(player, "#viewer [data-back]")
    player.keys("Enter")
    expect(page.locator("#again")).to_be_focused()
    tab_to(player, "#menu")
    player.keys("Enter")
    expect(page.locator("#play-now")).to_be_focused()


def test_patterns_and_high_contrast_change_the_tiles(visit):
    player = visit("?mode=zen", saved("zen", position("zen", "IJLOSTZ...", "T")))
    shapes = """() => {
      const canvas = document.querySelector("#stage .field"), size = canvas.width / 10;
      const pen = canvas.getContext("2d");
      const tile = (x) => pen.getImageData(x * size, canvas.height - size, size, size);
      const inked = ({ data }) => Array.from({ length: size * size }, (_, n) =>
        +(data[4 * n + 3] === 255 && Math.max(...data.slice(4 * n, 4 * n + 3)) < 90)).join("");
      return new Set([0, 1, 2, 3, 4, 5, 6].map(tile).map(inked)).size;
    }"""
    plain = player.field()[0][:7]
    assert player.page.evaluate(shapes) == 1
    player.open_settings("display")
    player.page.check("[name=high_contrast]")
    assert all(old != new for old, new in zip(plain, player.field()[0], strict=False))
    player.page.check("[name=patterns]")
    assert player.page.evaluate(shapes) == 7


def test_flashes_are_limited_to_three_a_second_and_stop_for_reduced_motion(visit):
    player = visit("?mode=zen&seed=3", settings(guard_ms=0), WATCH_EFFECTS)
    page = player.page
    player.start()
    player.keys(*["Space"] * 9)
    player.next_frame()
    flashes = page.evaluate("effects.splice(0).filter((e) => e.name === 'trail')")
    assert flashes
    assert all(b["ms"] - a["ms"] > 1000 for a, b in zip(flashes, flashes[3:], strict=False))

    for system in ("reduce", "no-preference"):
        player.pause()
        page.emulate_media(reduced_motion=system)
        player.open_settings("display")
        page.set_checked("[name=reduced_motion]", system != "reduce")
        player.close_dialog()
        page.click("#resume")
        player.until_screen("playing")
        player.keys("Space")
        assert effects_seen(player) == set(), system


def test_a_spanish_browser_gets_spanish(visit):
    player = visit("?seed=3", locale="es-MX")
    page = player.page
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#play-now")).to_have_text("Jugar: Maratón")
    expect(page.locator(".tile[value=marathon] b")).to_have_text("Maratón")
    player.start()
    expect(page.locator("#stage .field")).not_to_have_attribute("aria-label", "The playing field")
    player.top_out()
    expect(player.result()).to_contain_text("Fin de la partida")
