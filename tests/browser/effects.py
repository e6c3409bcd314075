"""Effects are gone in a moment, so a script notes each as it appears."""

WATCH_EFFECTS = """
  window.effects = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!target.matches?.(".effects, .call-outs")) continue;
      for (const node of addedNodes) {
        const words = [...node.children].map((line) => line.textContent);
        const names = node.className ? [node.className] : words;
        effects.push(...names.map((name) => ({ name, ms: performance.now() })));
      }
    }
  }).observe(document, { childList: true, subtree: true });
"""


def effects_seen(player):
    return {effect["name"] for effect in player.page.evaluate("effects.splice(0)")}
