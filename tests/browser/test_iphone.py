"""The game plays on Pyodide's path for iOS, which these tests take in Chromium.

Pyodide's one test of the user agent is IN_SAFARI: "Safari" without "Chrome", as in every browser
on iOS. It then schedules its callbacks without a MessageChannel, which shows from outside.
"""

from tests.support.browser.player import PHONE, Player

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
WATCH_CHANNELS = """
  window.pyodideMadeChannel = false;
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      window.pyodideMadeChannel ||= new Error().stack.includes("pyodide.asm.mjs");
    }
  };
"""


def open_watched(page, url):
    page.add_init_script(WATCH_CHANNELS)
    page.goto(url)
    player = Player(page)
    player.until_screen("ready")
    return player


def test_an_iphone_takes_the_safari_path_and_agrees_with_cpython(new_page, site_url):
    assert open_watched(new_page(), site_url).page.evaluate("pyodideMadeChannel")

    player = open_watched(new_page(user_agent=IPHONE, **PHONE), f"{site_url}?seed=3")
    player.page.tap("#play-now")
    player.until_screen("playing")
    player.clear_lines("marathon", tap=player.tap_button)
    state = player.top_out()
    assert player.page.evaluate("pyodideMadeChannel") is False

    game = player.game()
    assert game.over
    assert (str(game.board), game.score, game.lines, game.pieces, game.time_ms) == tuple(
        state[key] for key in ("board", "score", "lines", "pieces", "time")
    )
