// Start Pyodide from downloads that are already under way.

import { absolute } from "./downloads.js";
import { typedAsWasm } from "./responses.js";
import { LoadError } from "./screen.js";

/**
 * Pyodide takes addresses, never responses, and waits for ever if its wasm is refused.
 * So while it starts, we answer its requests and its call to WebAssembly, with a module that has been
 * compiling since before its own script arrived.
 *
 * @param {import("./site.js").SiteData} site
 * @param {import("./downloads.js").Downloads} downloads
 * @param {{wasm: import("./downloads.js").Transfer, library: Promise<Uint8Array<ArrayBuffer>>}} parts
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython({ downloads: files, lock }, downloads, { wasm, library }) {
  const compiled = WebAssembly.compileStreaming(wasm.response.then(typedAsWasm));
  compiled.catch(() => {}); // reported below, once Pyodide asks for it
  const [loadPyodide, createPyodideModule] = await Promise.all([
    downloads.import(files.api, "loadPyodide"),
    downloads.import(files.glue, "default"),
  ]);
  const replies = new Map([
    [absolute(files.wasm), () => wasm.response],
    [absolute(files.library), () => library.then((zip) => new Response(zip))],
  ]);
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = (url, options) => replies.get(String(url))?.() ?? fetch(url, options);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = compiled.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        // A bad download is the likelier cause, and has the better message.
        instance.catch((error) => wasm.whole.then(() => reject(refusal(error)), reject));
        return instance;
      };
      loadPyodide({
        indexURL: new URL(".", absolute(files.wasm)).href,
        stdLibURL: absolute(files.library),
        lockFileContents: lock,
        createPyodideModule,
      }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {unknown} error */
function refusal(error) {
  if (!(error instanceof WebAssembly.CompileError)) return error;
  return new LoadError("uncompiled", "", error);
}
