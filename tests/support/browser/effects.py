"""Effects and sounds are gone in a moment, so these scripts note each as it is played."""

WATCH_EFFECTS = """
  window.effects = [];
  const { play } = Animation.prototype;
  Animation.prototype.play = function () {
    const { target } = this.effect, words = target.matches("i") && target.textContent;
    effects.push({ name: words || this.animationName, ms: performance.now() });
    play.call(this);
  };
"""

# Notes the name of each effect that is started.
LISTEN = """(() => {
  window.heard = [];
  window.sources = [];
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
  AudioBufferSourceNode.prototype.start = function (...times) {
    heard.push(decoded.get(this.buffer));
    sources.push(Object.assign(this, { offset: times[1], sounding: true }));
    this.addEventListener("ended", () => (this.sounding = false));
    start.apply(this, times);
  };
})()"""


def effects_seen(player):
    player.next_frame()
    return {effect["name"] for effect in player.page.evaluate("effects.splice(0)")}
