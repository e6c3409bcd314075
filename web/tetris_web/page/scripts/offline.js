// The page's side of the service worker: ask it to keep this page, and move to a new release.
// All of this is a luxury. Where it fails, the game goes on without it.

import { openCache } from "./cache.js";
import { text } from "./language.js";
import { reload } from "./screen.js";
import { element, siteData } from "./site.js";

const workers = serviceWorkers();

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // In a sandboxed frame, merely looking throws.
    return undefined;
  }
}

/** @param {import("./site.js").SiteData} site */
export function watchForReleases({ release }) {
  // A worker that disagrees with the page is the newer of the two only if it came later.
  let replaced = false;
  workers?.addEventListener("controllerchange", () => {
    replaced = true;
    askToKeep(workers.controller);
  });
  workers?.addEventListener("message", ({ data }) => {
    element("offline-status").textContent = data.kept ? text("load.offline") : "";
    if (replaced && data.kept && data.release !== release) reloadBetweenGames();
  });
}

/**
 * Chromium files the wasm that it optimises with the response that it came from. On a first visit
 * that is the network's, which no later visit reads. Compiling the service worker's copy finds the
 * same module in memory, and has its code filed there too. Other browsers would start from nothing.
 *
 * @param {import("./site.js").SiteData} site
 */
export function keepCompiledWasm({ downloads }) {
  if (!workers || workers.controller || !("userAgentData" in navigator)) return;
  const compile = () => {
    if (document.body.dataset.screen !== "ready") return; // it would cost a game a few frames
    WebAssembly.compileStreaming(fetch(downloads.wasm.url)).catch(() => {});
  };
  workers.addEventListener("controllerchange", compile, { once: true });
}

/** Whether the service worker will answer for this file from its cache. @param {string} url */
export async function isKept(url) {
  if (!workers?.controller) return false;
  return openCache()
    .then((cache) => cache.match(url, { ignoreVary: true }))
    .then(Boolean, () => false);
}

/** @param {Response[]} copies What the page has downloaded, so that the worker need not. */
export async function keepOffline(copies) {
  if (!workers) return;
  await Promise.allSettled(copies.map(donate));
  const refresh = () => register(workers).catch(() => {});
  refresh();
  window.addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** @param {Response} copy */
async function donate(copy) {
  const cache = await openCache();
  if (!(await cache.match(copy.url, { ignoreVary: true }))) await cache.put(copy.url, copy);
}

/** @param {ServiceWorkerContainer} container */
async function register(container) {
  const registration = await container.register("sw.js");
  askToKeep(registration.active);
  if (registration.active) await registration.update();
}

/** @param {ServiceWorker | null} worker */
function askToKeep(worker) {
  worker?.postMessage({ page: location.href, release: siteData().release });
}

function reloadBetweenGames() {
  const observer = new MutationObserver(reloadIfIdle);
  function reloadIfIdle() {
    if (document.body.dataset.screen !== "ready" || document.querySelector("dialog[open]")) return;
    observer.disconnect();
    reload();
  }
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-screen", "open"] });
  reloadIfIdle();
}
