// The screens that come before Python: poster, loading and error.
// Call nothing newer than ES2015, for check.js.

import { text } from "./language.js";
import { element, stage } from "./site.js";

export const PATIENCE_MS = 15000;

/** Files of which a cache may hold a bad copy. @type {Set<string>} */
export const suspects = new Set();

/** A failure to explain to the player. `reason` is a key in the `load` table of texts. */
export class LoadError extends Error {
  /** @param {string} reason @param {string} [file] @param {unknown} [cause] */
  constructor(reason, file, cause) {
    super(text(`load.${reason}`).replace("{file}", file || ""), { cause });
    this.retryable = reason !== "unsupported" && reason !== "from_disk";
  }
}

/** @param {string} screen @param {LoadError} [problem] */
export function show(screen, problem) {
  Object.assign(window, { fourfold: { state: () => ({ screen }) } });
  stage().dataset.screen = screen;
  element("load-error").textContent = problem ? problem.message : "";
  element("retry").hidden = problem ? !problem.retryable : true;
  element("retry").onclick = retry;
  const lastResort = element("no-loader");
  if (lastResort) lastResort.remove();
}

/** @param {LoadError} problem */
export function fail(problem) {
  console.error(problem.message, problem.cause || "");
  show("error", problem);
}

/**
 * Work out what is wrong with a file that was of no use.
 * @param {string} file @param {Promise<Response>} reply @returns {Promise<LoadError>}
 */
export function diagnose(file, reply) {
  suspects.add(file);
  return reply
    .then((response) => {
      if (!response.ok) return response.status === 404 ? "missing" : "download";
      return response.text().then((text) => (/^\s*</.test(text) ? "replaced" : "damaged"));
    })
    .catch(() => "download")
    .then((reason) => new LoadError(reason, file));
}

/** The address of one of the page's own scripts or style sheets. @param {string} stem */
export function asset(stem) {
  const tag = /** @type {Element} */ (
    document.querySelector(`script[src^="${stem}."], link[href^="${stem}."]`)
  );
  return /** @type {string} */ (tag.getAttribute("src") || tag.getAttribute("href"));
}

/** Fail because of one of those. @param {string} stem */
export function blame(stem) {
  diagnose(asset(stem), fetch(asset(stem))).then(fail);
}

/** Load the page again, without sending a frame back to its poster. */
export function reload() {
  if (window.parent !== window) {
    const address = new URL(location.href);
    address.searchParams.set("autoload", "1");
    history.replaceState(history.state, "", address.href);
  }
  location.reload();
}

// A reload alone would take the same bad copies from the HTTP cache.
function retry() {
  show("loading");
  const fresh = Array.from(suspects, (file) =>
    fetch(file, { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => null)
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  Promise.race([Promise.all(fresh), patience]).then(reload);
}
