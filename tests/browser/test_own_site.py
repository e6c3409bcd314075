"""A config file shapes the site, and a failure of our own Python is reported."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages_server import serve_like_pages
from tests.support.browser.player import Player
from tetris import Replay
from tetris_web.builder.assemble import assemble
from tetris_web.builder.config import Sources
from tetris_web.builder.config_file import ConfigFile

NASTY = "</script><img src=x> {0} {{title}} & 'é'"
CONFIG = f"""
title = "{NASTY}"
square_size = 16
theme = "dark"
rule_files = ["mine.toml"]
modes = ["mine", "classic"]
colours = {{ background = "#fff8ee", accent = "#003366", o = "#000000" }}
sounds = {{ music = "own.mp3" }}
"""
COLOURS = 'colours = { background = "#14211d", accent = "#7ee0b0" }'
SPILLING = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
RULES = f'name = "{NASTY}"\nwidth = 6\npieces.O.shape = "##\\n##"'


def test_the_config_shapes_the_game_and_its_text_stays_text(new_page, tmp_path):
    (tmp_path / "site.toml").write_text(CONFIG, encoding="utf-8")
    (tmp_path / "mine.toml").write_text(RULES, encoding="utf-8")
    own_music = (Sources().static / "sounds" / "over.mp3").read_bytes()
    (tmp_path / "own.mp3").write_bytes(own_music)
    with serve_like_pages(assemble(ConfigFile(tmp_path / "site.toml").read(), Sources())) as server:
        player = Player(page := new_page(also_from=server.url))
        page.goto(server.url + "?theme=auto")
        player.until_screen("ready")
        assert page.get_attribute("html", "data-theme") == "auto"
        assert page.title() == page.inner_text("#brand .wordmark") == NASTY
        assert page.locator(".tile b").all_inner_texts() == [NASTY, "Classic"]
        colours = "e => [getComputedStyle(e).backgroundColor, getComputedStyle(e).color]"
        assert page.eval_on_selector("body", colours) == ["rgb(255, 248, 238)", "rgb(16, 19, 28)"]
        assert page.eval_on_selector("#play-now", colours) == [
            "rgb(0, 51, 102)",
            "rgb(246, 247, 252)",
        ]
        player.open_settings("display")
        lists = page.locator("dialog select").evaluate_all("all => all.map((e) => e.name)")
        assert lists == ["skin", "ghost", "grid", "visuals"]
        player.close_dialog()
        page.click("#embed")
        page.wait_for_selector("dialog [name=sound]")
        assert not page.is_visible("dialog [name=theme]")
        player.close_dialog()

        page.click("#play-now")
        player.until_screen("playing")
        player.keys("Space")
        player.pause()
        assert page.text_content("#mode-name") == NASTY
        assert page.locator(".field").bounding_box()["width"] == 6 * 16
        assert player.field(6)[0][2] == [48, 48, 48, 255]
        page.wait_for_function("() => music.duration < 10")


@pytest.mark.parametrize("count", [2, 20])
def test_an_owners_cards_keep_their_order_and_colour_and_fit(new_page, tmp_path, count):
    modes = [f"level-{number}" for number in range(count, 0, -1)]
    for mode in modes:
        rules = f'name = "Cave {mode}"\ndescription = "A narrow well, with no hold and no mercy."'
        (tmp_path / f"{mode}.toml").write_text(rules, encoding="utf-8")
    config = f"modes = {modes}\nrule_files = {[f'{mode}.toml' for mode in modes]}\n{COLOURS}"
    (tmp_path / "site.toml").write_text(config, encoding="utf-8")
    with serve_like_pages(assemble(ConfigFile(tmp_path / "site.toml").read(), Sources())) as server:
        player = Player(page := new_page(also_from=server.url))
        page.goto(server.url)
        player.until_screen("ready")
        expect(page.locator(".tile b")).to_have_text([f"Cave {mode}" for mode in modes])
        expect(page.locator(".tile .emblem").last).to_have_css("stroke", "rgb(126, 224, 176)")
        for width, height in ((390, 664), (1366, 625)):
            page.set_viewport_size({"width": width, "height": height})
            for control in page.locator("#play-now, #modes button").all():
                expect(control).to_be_in_viewport(ratio=1)
            player.choose_mode(modes[-1])
            expect(page.locator("#play")).to_be_in_viewport(ratio=1)
            player.keys("Escape")
            assert page.eval_on_selector_all("#title, .cards, .tile", SPILLING) == []
            player.keys("Escape")
        player.choose_mode(modes[-1])
        assert player.start()["mode"] == modes[-1]


def test_the_policy_refuses_a_script_that_gets_into_the_page(browser, site_url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site_url)
        refused = page.evaluate("""() => new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          window.ran = resolve;
          document.body.append(Object.assign(document.createElement("script"), { text: "ran()" }));
        })""")
        assert refused == "script-src-elem"


def test_a_python_error_pauses_and_offers_the_replay_and_traceback(browser, site_url):
    with browser.new_context(permissions=["clipboard-read"]) as context:
        player = Player(page := context.new_page())
        page.add_init_script("""
          const { clearRect } = CanvasRenderingContext2D.prototype;
          CanvasRenderingContext2D.prototype.clearRect = function (...area) {
            if (window.broken) throw new Error("staged fault");
            clearRect.apply(this, area);
          };""")
        page.goto(site_url)
        player.until_screen("ready")
        player.start()
        page.evaluate("window.broken = true")
        player.keys("Space")
        page.click("#crash button:has-text('Copy')")
        report = page.evaluate("navigator.clipboard.readText()")
        assert player.state()["screen"] == "paused"
        assert re.search(r'canvases.py", line \d+(?s:.*)staged fault', report)
        assert Replay.decode(re.search(r"Replay: (\S+)", report)[1]).play().pieces == 1

        page.evaluate("window.broken = false")
        player.keys("Escape")
        page.wait_for_selector("#crash", state="detached")
        assert player.start()["pieces"] == 1
