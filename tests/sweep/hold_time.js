// holdTime(true) keeps Python's timers and frames waiting, so that a countdown, a notice or a
// game stays as it is for as long as the checks take. Those of axe and Playwright still run.
(() => {
  const waiting = new Map();
  let held = false;

  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (action, ...rest) => {
      const isFromPython = new Error().stack.includes("wasm-function");
      if (!isFromPython) return realStart(action, ...rest);
      const run = () => (start === "setTimeout" ? action() : action(performance.now()));
      const id = realStart((...given) => {
        held ? waiting.set(start + id, run) : action(...given);
      }, ...rest);
      return id;
    };
    window[stop] = (id) => {
      waiting.delete(start + id);
      realStop(id);
    };
  }

  window.holdTime = (wanted) => {
    held = wanted;
    if (held) return;
    for (const [key, run] of waiting) {
      waiting.delete(key);
      run();
    }
  };
})();
