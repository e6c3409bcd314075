"""Effects are gone in a moment, so a script notes each as it is played."""

WATCH_EFFECTS = """
  window.effects = [];
  const { play } = Animation.prototype;
  Animation.prototype.play = function () {
    const { target } = this.effect, words = target.matches("i") && target.textContent;
    effects.push({ name: words || this.animationName, ms: performance.now() });
    play.call(this);
  };
"""


def effects_seen(player):
    player.next_frame()
    return {effect["name"] for effect in player.page.evaluate("effects.splice(0)")}
