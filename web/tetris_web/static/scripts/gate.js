// See that the game can run here, and in a frame wait for a click on the poster.
// Call nothing newer than ES2015, for check.js.

import { flag } from "./address.js";
import { fail, LoadError, show } from "./screen.js";

/** Say whether it can. If not, the page says why. */
export function canRun() {
  const isNew = "WebAssembly" in window && "Tag" in WebAssembly && "DecompressionStream" in window;
  const reason = location.protocol === "file:" ? "from_disk" : isNew ? "" : "unsupported";
  if (reason) fail(new LoadError(reason));
  return !reason;
}

/** @param {() => void} load */
export function whenWanted(load) {
  if (window.parent === window || flag("autoload", false)) return load();
  show("poster");
  document.addEventListener("click", load, { once: true });
}
