// Download Python and the game, show the progress, and hand the page over to Python.
// Whatever goes wrong before then ends on the error screen, with a plain message.

(() => {
  "use strict";

  /**
   * @typedef {{url: string, size: number}} Download
   * @typedef {object} SiteData
   * @property {Record<"api" | "glue" | "wasm" | "library" | "code", Download>} downloads
   * @property {import("pyodide").Lockfile} lock
   * @property {Record<string, string>} texts
   */

  const CODE_PATH = "/lib/fourfold.zip";

  const element = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {SiteData} */
  const { downloads, lock, texts } = JSON.parse(element("site-data").textContent);
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const totalBytes = Object.values(downloads).reduce((sum, file) => sum + file.size, 0);
  let receivedBytes = 0;

  /** A failure whose message is written for the player. */
  class LoadError extends Error {
    /** @param {string} reason @param {unknown} cause @param {Download} [file] */
    constructor(reason, cause, file) {
      super(texts[`load.${reason}`].replace("{file}", file?.url ?? ""), { cause });
    }
  }

  /** @param {Download} file */
  function address(file) {
    return new URL(file.url, document.baseURI).href;
  }

  /** @param {number} bytes */
  function advance(bytes) {
    receivedBytes += bytes;
    progress.value = receivedBytes / totalBytes;
  }

  /** A module reports nothing until it is whole. @param {Download} file */
  async function importModule(file) {
    const module = await import(address(file)).catch((error) => {
      throw new LoadError("download", error, file);
    });
    advance(file.size);
    return module;
  }

  /**
   * Start a download. `response` can be read as it arrives; `complete` says if all of it did.
   * @param {Download} file
   */
  function download(file) {
    const response = fetch(address(file));
    const complete = response.then(countBytes).then(
      (size) => {
        if (size !== file.size) throw new LoadError("damaged", `${size} bytes`, file);
      },
      (error) => {
        throw new LoadError("download", error, file);
      },
    );
    return { response, complete };
  }

  /** @param {Response} response */
  async function countBytes(response) {
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      advance(chunk.value.length);
    }
    return size;
  }

  /**
   * Start Python from downloads already under way.
   *
   * Pyodide takes addresses, never responses, and waits for ever if its wasm is refused.
   * So while it starts, we answer its requests and watch its call to WebAssembly.
   *
   * @param {Record<"wasm" | "library", ReturnType<typeof download>>} started
   * @returns {Promise<import("pyodide").PyodideAPI>}
   */
  async function startPython({ wasm, library }) {
    const [api, glue] = await Promise.all([downloads.api, downloads.glue].map(importModule));
    const responses = new Map([
      [address(downloads.wasm), wasm.response],
      [address(downloads.library), library.complete.then(() => library.response)],
    ]);
    const { fetch } = window;
    const { instantiateStreaming } = WebAssembly;
    try {
      return await new Promise((resolve, reject) => {
        window.fetch = (url, options) => responses.get(String(url)) ?? fetch(url, options);
        WebAssembly.instantiateStreaming = (source, imports) => {
          const instance = instantiateStreaming(source, imports);
          // A bad download is the likelier cause, and has the better message.
          instance.catch((error) => wasm.complete.then(() => reject(refusal(error)), reject));
          return instance;
        };
        const options = {
          indexURL: new URL(".", address(downloads.wasm)).href,
          stdLibURL: address(downloads.library),
          lockFileContents: lock,
          createPyodideModule: glue.default,
        };
        api.loadPyodide(options).then(resolve, reject);
      });
    } finally {
      window.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
    }
  }

  /** @param {unknown} error */
  function refusal(error) {
    return error instanceof WebAssembly.CompileError ? new LoadError("unsupported", error) : error;
  }

  async function load() {
    if (!window.WebAssembly) throw new LoadError("unsupported", "no WebAssembly");
    const wasm = download(downloads.wasm);
    const library = download(downloads.library);
    const code = download(downloads.code);
    const [pyodide] = await Promise.all([
      startPython({ wasm, library }),
      wasm.complete,
      library.complete,
      code.complete,
    ]);
    pyodide.FS.writeFile(CODE_PATH, new Uint8Array(await (await code.response).arrayBuffer()));
    pyodide.pyimport("sys").path.append(CODE_PATH);
    pyodide.pyimport("tetris_web.app.main").start();
  }

  /** @param {string} screen */
  function report(screen) {
    Object.assign(window, { fourfold: { state: () => ({ screen }) } });
    document.body.dataset.screen = screen;
  }

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    report("error");
    element("load-error").textContent =
      error instanceof LoadError ? error.message : texts["load.crashed"];
  }

  function begin() {
    report("loading");
    load().catch(fail);
  }

  const query = new URLSearchParams(location.search);
  const theme = query.get("theme")?.toLowerCase();
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  document.getElementById("no-loader")?.remove();

  if (window.parent === window || /^(1|true|on|yes)$/i.test(query.get("autoload") ?? "")) {
    begin();
  } else {
    report("poster");
    document.addEventListener("click", begin, { once: true });
  }
})();
