// The loader of a page built with --page: start Python, and call main.py's `start`.

import { onFatalError } from "./fatal.js";
import { typedAsWasm, unpacked } from "./responses.js";
import { offerShortcuts } from "./shortcuts.js";
import { element } from "./site.js";

const CODE_PATH = "/lib/fourfold.zip";

/**
 * @typedef {object} PageData What the builder wrote into the page.
 * @property {string} pyodide The folder of its files.
 * @property {string} library
 * @property {string} code
 * @property {Record<string, string>} sounds
 * @property {import("pyodide").Lockfile} lock
 */

/** @param {Response} response */
function found(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

/** @param {string} url */
function archive(url) {
  return fetch(url).then(found).then(unpacked);
}

/**
 * Pyodide waits for ever if its wasm is missing or refused, so we watch its call to WebAssembly.
 *
 * @param {PageData} page
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function startPython(page) {
  const indexURL = new URL(page.pyodide, location.href).href;
  const [{ loadPyodide }, library] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    archive(page.library),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      const wasm = Promise.resolve(response).then(found).then(typedAsWasm);
      const instance = instantiateStreaming(wasm, imports);
      instance.catch(reject);
      return instance;
    };
    loadPyodide({ indexURL, stdLibURL, lockFileContents: page.lock }).then(resolve, reject);
  }).finally(() => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    URL.revokeObjectURL(stdLibURL);
  });
}

async function load() {
  if (location.protocol === "file:") throw new Error("It must be opened from a web server.");
  /** @type {PageData} */
  const page = JSON.parse(element("fourfold-data").textContent);
  const [pyodide, code] = await Promise.all([startPython(page), archive(page.code)]);
  onFatalError(pyodide, (error) => explain("Python has stopped. Reload the page.", error));
  offerShortcuts();
  pyodide.FS.writeFile(CODE_PATH, code);
  pyodide.pyimport("sys").path.append(CODE_PATH);
  pyodide.pyimport("main").start(pyodide.toPy(page.sounds));
}

/** @param {string} summary @param {unknown} error */
function explain(summary, error) {
  console.error(error);
  const report = document.createElement("pre");
  report.setAttribute("role", "alert");
  report.textContent = `${summary}\n\n${error instanceof Error ? error.message : error}`;
  report.style.cssText = `position: fixed; inset: 0; z-index: 9999; margin: 0; padding: 1em;
    overflow: auto; white-space: pre-wrap; user-select: text; background: #fff; color: #000`;
  document.body.append(report);
}

load().catch((error) => explain("The game could not start.", error));
