// Fetch the big files, move the progress bar, and notice when a file is bad or nothing moves.

import { isKept } from "./offline.js";
import { diagnose, LoadError, PATIENCE_MS, show, suspects } from "./screen.js";
import { element, stage } from "./site.js";

/**
 * @typedef {import("./site.js").Download} Download
 * @typedef {object} Transfer
 * @property {Promise<Response>} response Can be read as it arrives.
 * @property {Promise<Response>} whole A second copy, once all of it has come.
 */

/** @param {Download} file */
export function absolute(file) {
  return new URL(file.url, document.baseURI).href;
}

export class Downloads {
  /** @param {Download[]} files */
  constructor(files) {
    this.pending = new Set(files);
    this.totalBytes = files.reduce((sum, file) => sum + file.size, 0);
    this.receivedBytes = 0;
    this.watching = true;
    this.advance(0);
  }

  /** @param {Download} file @param {Transfer} after @returns {Transfer} */
  fetchAfter(file, after) {
    const transfer = after.whole.then(() => this.fetch(file));
    const response = transfer.then(({ response }) => response);
    response.catch(() => {}); // `whole` reports it
    return { response, whole: transfer.then(({ whole }) => whole) };
  }

  /** @param {Download} file @returns {Transfer} */
  fetch(file) {
    // index.html asks for the largest file before any script has arrived.
    const early = Reflect.get(window, "earlyDownload");
    /** @type {Promise<Response>} */
    const reply = early?.url === file.url ? early.response : fetch(file.url);
    let kept = false;
    const response = Promise.all([reply, isKept(file.url)]).then(([arriving, known]) => {
      kept = known;
      return arriving;
    });
    const whole = response.then(
      // What is kept offline was checked on its way in, and counting it again is slow.
      (arriving) => (kept ? this.finish(file, arriving) : this.measure(file, arriving.clone())),
      () => diagnose(file.url, response).then((problem) => Promise.reject(problem)),
    );
    return { response, whole };
  }

  /** One export of a module, which reports nothing until it is whole.
   * @param {Download} file @param {string} name */
  async import(file, name) {
    const module = await import(absolute(file)).catch((error) => ({ error }));
    if (!module[name]) {
      await this.fetch(file).whole;
      // The file is sound, so the browser could not read it or did not like its type.
      suspects.add(file.url);
      const reason = module.error instanceof SyntaxError ? "unsupported" : "refused";
      throw new LoadError(reason, file.url, module.error);
    }
    return this.finish(file, module[name]);
  }

  /** @template T @param {Download} file @param {T} content */
  finish(file, content) {
    this.pending.delete(file);
    this.advance(file.size);
    return content;
  }

  stopWatching() {
    this.watching = false;
    clearTimeout(this.stall);
  }

  /** @param {Download} file @param {Response} response */
  async measure(file, response) {
    const size = await this.count(response.clone()).catch(() => null);
    if (!response.ok || size !== file.size) {
      throw await diagnose(file.url, Promise.resolve(response));
    }
    this.pending.delete(file);
    return response;
  }

  /** @param {Response} response */
  async count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      this.advance(chunk.value.length, true);
    }
    this.advance(0);
    return size;
  }

  /** A stall cancels nothing, so the message goes away if the bytes come after all.
   * @param {number} bytes */
  advance(bytes, isChunk = false) {
    if (!this.watching) return;
    this.receivedBytes += bytes;
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    const share = this.receivedBytes / this.totalBytes;
    // Painting the bar for every chunk would slow the download on a small processor.
    if (!isChunk || share - bar.value >= 0.02) bar.value = share;
    if (stage().dataset.screen === "error") show("loading");
    clearTimeout(this.stall);
    this.stall = setTimeout(() => {
      const [file] = this.pending;
      show("error", file ? new LoadError("stalled", file.url) : new LoadError("slow"));
    }, PATIENCE_MS);
  }
}
