"""Keys reach the game in the next frame, and frames are asked for only when they are needed."""

import pytest

from tests.support.browser.player import READ_FIELD, Player

T_FIRST = "?mode=marathon&seed=0"

COUNT_FRAMES = """
  const request = requestAnimationFrame;
  window.realFrame = () => new Promise(request);
  window.requested = 0;
  window.requestAnimationFrame = (callback) => (window.requested++, request(callback));
"""
COUNT_COPIES = """
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.copies = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (...image) {
    window.copies++;
    drawImage.apply(this, image);
  };
"""


@pytest.fixture
def visit_with(new_page, site_url):
    def open_site(script, query=T_FIRST):
        player = Player(new_page())
        player.page.add_init_script(f"(() => {{ {script} }})()")
        player.page.goto(site_url + query)
        player.until_screen("ready")
        return player

    return open_site


def test_each_default_key(visit):
    player = visit(T_FIRST)
    assert player.start()["piece"]["name"] == "T"
    for key, rotation in [("ArrowUp", 1), ("x", 2), ("r", 3), ("z", 2), ("a", 0)]:
        player.keys(key)
        assert player.game().piece.rotation == rotation
    player.keys("ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowDown")
    assert player.columns() == [2, 3, 4]
    assert player.state()["score"] >= 1
    player.keys("c")
    assert player.game().held.name == "T"
    player.keys("Space", "Shift")
    assert player.state()["piece"]["name"] == "T"


def test_the_press_that_starts_never_reaches_the_game_even_if_it_repeats(visit):
    player = visit(T_FIRST)
    for _ in range(3):
        player.page.keyboard.down("Space")
    player.page.keyboard.up("Space")
    assert player.until_screen("playing")["pieces"] == 0


def test_a_key_shows_in_the_very_next_frame(visit):
    player = visit(T_FIRST)
    player.start()
    player.page.evaluate(f"""() => {{
      window.seen = new Promise((resolve) => addEventListener("keydown", () =>
        requestAnimationFrame(() => resolve(({READ_FIELD})([10, "#stage .field"])))));
    }}""")
    player.keys("Space")
    floor = player.page.evaluate("seen")[0]
    assert [x for x, pixel in enumerate(floor) if pixel[3] == 255] == [3, 4, 5]


def test_a_held_key_slides_to_the_wall(visit):
    player = visit(T_FIRST)
    player.start()
    player.page.keyboard.down("ArrowRight")
    player.until("s.piece.cells.some(([x]) => x === 9)")
    assert player.columns() == [7, 8, 9]


@pytest.mark.parametrize("hertz", [30, 144])
def test_speed_follows_the_clock_at_any_frame_rate(visit_with, hertz):
    player = visit_with(f"""
      window.requestAnimationFrame = (callback) => setTimeout(() =>
        callback((window.frameTime = performance.now())), 1000 / {hertz});
      window.cancelAnimationFrame = clearTimeout.bind(window);
    """)
    player.start()
    sample = "[window.frameTime, fourfold.state()]"
    player.until("s.time > 100")
    first_ms, first = player.page.evaluate(sample)
    player.until("s.time > 1100")
    last_ms, last = player.page.evaluate(sample)
    assert last["time"] - first["time"] == pytest.approx(last_ms - first_ms, abs=1)
    assert min(y for _, y in last["piece"]["cells"]) == 19 - last["time"] // 1000


LEAVE = {
    "blur": """() => {
      const other = document.body.appendChild(document.createElement("iframe"));
      other.contentWindow.focus();
      window.focus();
      other.remove();
    }""",
    # A headless page is never hidden, so this one event has to be staged.
    "hide": """() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    }""",
}


@pytest.mark.parametrize("how", LEAVE)
def test_leaving_pauses_and_releases_every_key(visit, how):
    player = visit(T_FIRST)
    player.start()
    player.page.keyboard.down("ArrowLeft")
    player.page.keyboard.down("ArrowDown")
    player.page.evaluate(LEAVE[how])
    player.until_screen("paused")
    player.start()
    player.keys("Space")
    dropped = player.state()
    later = player.until(f"s.time > {dropped['time'] + 300}")
    assert later["score"] == dropped["score"]
    assert min(x for x, _ in later["piece"]["cells"]) >= 3


def test_game_keys_never_scroll_but_tab_and_shortcuts_are_left_alone(visit):
    player = visit("?mode=rainbow&seed=3")
    player.start()
    player.page.evaluate("""() => {
      window.taken = {};
      addEventListener("keydown", (event) => { taken[event.code] = event.defaultPrevented });
    }""")
    player.clear_lines("rainbow")
    player.page.evaluate("taken = {}")
    player.keys("ArrowDown", "Space", "ArrowUp", "Control+c", "Tab")
    assert player.page.evaluate("taken") == {
        **dict.fromkeys(["ArrowDown", "Space", "ArrowUp"], True),
        **dict.fromkeys(["ControlLeft", "KeyC", "Tab"], False),
    }


def test_no_frames_are_requested_in_a_menu_or_while_paused(visit_with):
    player = visit_with(COUNT_FRAMES)
    requests_in_five_frames = """async () => {
      const before = requested;
      for (let frame = 0; frame < 5; frame++) await realFrame();
      return requested - before;
    }"""
    assert player.page.evaluate(requests_in_five_frames) == 0
    player.start()
    player.page.wait_for_function("() => requested > 1", polling=50)
    player.pause()
    assert player.page.evaluate(requests_in_five_frames) == 0
    player.start()
    player.top_out()
    assert player.page.evaluate(requests_in_five_frames) == 0


def test_a_game_asks_for_frames_only_when_something_is_due(visit_with):
    player = visit_with(COUNT_FRAMES)
    player.start()
    state = player.until("s.time >= 2000")
    assert min(y for _, y in state["piece"]["cells"]) == 19 - state["time"] // 1000
    assert player.page.evaluate("requested") <= 4 * (1 + state["time"] // 1000)


def test_only_changed_cells_are_drawn(visit_with):
    player = visit_with(COUNT_COPIES)
    player.start()
    player.next_frame()
    player.page.evaluate("copies = 0")
    player.keys("ArrowLeft")
    state = player.until("s.time > 300")
    player.next_frame()
    rows_fallen = 1 + state["time"] // 1000
    assert 0 < player.page.evaluate("copies") <= 8 + 8 * rows_fallen
