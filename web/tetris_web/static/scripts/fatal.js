// Pyodide's fatal error, such as an overflow of the browser's stack, which no Python can catch.

/**
 * Pyodide has no public way to hear of it.
 * @param {import("pyodide").PyodideAPI} pyodide @param {(error: unknown) => void} action
 */
export function onFatalError(pyodide, action) {
  const { modules } = pyodide.pyimport("sys");
  Reflect.get(pyodide, "_api").on_fatal = (/** @type {unknown} */ error) => {
    try {
      // Listeners and timers would still be called, and a broken Python might draw or save.
      modules.get("tetris_web.binding.callbacks")?.halt();
    } finally {
      dispatchEvent(new Event("fourfold:fatal")); // which silences binding/audio.py
      action(error);
    }
  };
}
