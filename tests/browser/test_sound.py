"""Sound is checked where it leaves the page: the <audio> element, and buffers being started."""

import pytest

from tests.browser.player import Player

# Notes the name of each effect that is started.
LISTEN = """(() => {
  window.heard = [];
  window.decoded = new Map();
  const names = new WeakMap();
  const { arrayBuffer } = Response.prototype;
  Response.prototype.arrayBuffer = async function () {
    const data = await arrayBuffer.call(this);
    names.set(data, this.url.split("/").pop().split(".")[0]);
    return data;
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (data) {
    const buffer = await decodeAudioData.call(this, data);
    decoded.set(buffer, names.get(data));
    return buffer;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    heard.push(decoded.get(this.buffer));
    start.call(this);
  };
})()"""
MUSIC_PLAYS = "() => !music.paused && music.currentTime > 0"


def listening(page, url):
    """A player whose page keeps in `heard` the name of each effect played."""
    page.add_init_script(LISTEN)
    page.goto(url)
    player = Player(page)
    player.until("s.screen !== 'loading'")
    page.wait_for_function("""() => {
      const { sounds } = JSON.parse(document.getElementById("site-data").textContent);
      return decoded.size === Object.keys(sounds).length - 1;
    }""")
    return player


def test_music_and_effects_follow_the_game(new_page, site_url):
    player = listening(new_page(), site_url + "?seed=3")
    page = player.page
    assert page.evaluate("""() => {
      const [playable] = performance.getEntriesByName("fourfold:playable");
      const sounds = performance.getEntriesByType("resource").filter((r) => /mp3$/.test(r.name));
      return sounds.length && sounds.every((sound) => sound.startTime >= playable.startTime);
    }""")
    assert page.evaluate("music.paused && music.loop")

    player.start()
    page.wait_for_function(MUSIC_PLAYS)
    player.clear_lines("marathon")
    player.pause()
    assert page.evaluate("music.paused")
    player.start()
    player.top_out()
    player.result()
    reached = page.evaluate("music.currentTime")
    player.start()
    assert page.evaluate("music.currentTime") >= reached > 0
    player.pause()
    assert {"move", "turn", "drop", "clear", "over"} <= set(page.evaluate("heard"))
    assert page.evaluate("music.paused")


def test_a_refused_turn_and_a_landing_have_sounds_and_mute_silences_all(new_page, site_url):
    player = listening(new_page(), site_url + "?mode=rainbow&seed=3")
    page = player.page
    player.start()
    page.keyboard.down("ArrowDown")
    player.until("s.pieces || s.piece.cells.some(([, y]) => y === 0)")
    player.keys("ArrowUp")
    player.until("s.pieces")
    page.keyboard.up("ArrowDown")
    player.next_frame()
    assert {"refuse", "land"} <= set(page.evaluate("heard"))

    page.click("#mute")
    page.evaluate("heard = []")
    player.keys("ArrowLeft", "ArrowUp", "Space")
    player.next_frame()
    assert page.evaluate("[heard, music.paused]") == [[], True]
    page.click("#mute")
    page.wait_for_function(MUSIC_PLAYS)


@pytest.mark.parametrize("fault", ["garbled files", "no Web Audio"])
def test_the_game_goes_on_without_sound(new_page, site_url, fault):
    page = new_page()
    if fault == "garbled files":
        page.context.route("**/*.mp3", lambda route: route.fulfill(body="<html>"))
    else:
        page.add_init_script("delete window.AudioContext; delete window.OfflineAudioContext")
    page.goto(site_url + "?seed=3")
    player = Player(page)
    player.until_screen("ready")
    player.start()
    assert player.clear_lines("marathon")["screen"] == "playing"
