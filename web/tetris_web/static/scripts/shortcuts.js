// Loops and look-ups that binding/ would otherwise do across the border between Python and
// JavaScript, where each object that crosses costs more than a move costs the engine.
// benchmarks/frames.py measures them.

const shortcuts = {
  /**
   * A listener for keydown and keyup. `handler` says whether the key is kept from the browser.
   * @param {(...facts: (string | number | boolean)[]) => boolean} handler
   * @param {string} fields @param {string} buttons Selectors for what has keys of its own.
   */
  keyListener(handler, fields, buttons) {
    /** @type {EventTarget | null} */
    let focused = null;
    let focus = 0;
    return (/** @type {KeyboardEvent} */ event) => {
      if (event.target !== focused) {
        focused = event.target;
        const inner =
          focused !== event.currentTarget && focused instanceof Element ? focused : null;
        focus = inner?.closest(fields) ? 2 : inner?.closest(buttons) ? 1 : 0;
      }
      if (focus === 2 && event.type === "keydown" && shortcuts.isComposing(event)) return;
      const { type, code = "", key = "", repeat, timeStamp } = event;
      const held = +event.shiftKey + 2 * +event.ctrlKey + 4 * +event.altKey + 8 * +event.metaKey;
      if (handler(type === "keydown", code, key, held, repeat, focus, timeStamp))
        event.preventDefault();
    };
  },

  /**
   * Whether an input method has the key. Safari ends a composition before it reports the Enter
   * that ended it, which then shows only in the key code.
   * @param {KeyboardEvent} event
   */
  isComposing(event) {
    return event.isComposing || event.keyCode === 229;
  },

  /**
   * `cells` has three characters for each: its column, its row from the top, and its tile or 0.
   * @param {CanvasRenderingContext2D} pen @param {HTMLCanvasElement[]} tiles
   * @param {number} size @param {number} inner @param {string} cells
   */
  paint(pen, tiles, size, inner, cells) {
    for (let at = 0; at < cells.length; at += 3) {
      const [left, top] = [cells.charCodeAt(at) * size, cells.charCodeAt(at + 1) * size];
      const tile = tiles[cells.charCodeAt(at + 2) - 1];
      pen.clearRect(left, top, inner, inner);
      if (tile) pen.drawImage(tile, left, top);
    }
  },

  /** @param {GainNode} gain @param {AudioBuffer} buffer @param {number} playbackRate */
  play(gain, buffer, playbackRate) {
    const source = gain.context.createBufferSource();
    source.buffer = buffer;
    source.playbackRate.value = playbackRate;
    source.connect(gain);
    source.start();
  },
};

export function offerShortcuts() {
  Object.assign(window, { fourfoldShortcuts: shortcuts });
}
