"""A config file shapes the site, and a failure of our own Python is reported."""

import re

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
        assert page.locator("dialog select").evaluate_all("all => all.map((e) => e.name)") == [
            "visuals"
        ]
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
