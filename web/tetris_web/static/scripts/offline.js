// The page's side of the service worker: ask it to keep this page, and move to a new release.
// All of this is a luxury. Where it fails, the game goes on without it.

import { cached, deleteCache, openCache } from "./cache.js";
import { text } from "./language.js";
import { reload } from "./screen.js";
import { siteData, stage } from "./site.js";

const workers = serviceWorkers();
let withdrawn = false; // whether the site has been taken down or replaced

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
    if (data.withdrawn && !withdrawn) {
      withdrawn = true;
      reloadBetweenGames(["loading", "error", "ready"]);
    }
    const status = document.getElementById("offline-status"); // which an own page need not have
    if (status) status.textContent = data.kept ? text("load.offline") : "";
    if (replaced && data.kept && data.release !== release) reloadBetweenGames(["ready"]);
  });
  askWhetherWithdrawn();
  document.addEventListener("click", explainDeadLink);
}

function askWhetherWithdrawn() {
  workers?.controller?.postMessage({ ask: "withdrawn", release: siteData().release });
}

/**
 * Keep a link from the browser's error page where no service worker would answer it. That is so
 * before ours is ready, and in a new tab from another site's frame, whose storage is its own.
 *
 * @param {MouseEvent} event
 */
function explainDeadLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (navigator.onLine || !link || link.hasAttribute("download")) return;
  const leavesFrame = link.target === "_blank" && parent !== window && !frameElement;
  if (workers?.controller && !leavesFrame) return;
  event.preventDefault();
  document.getElementById("dead-link")?.remove();
  const note = Object.assign(document.createElement("span"), { id: "dead-link" });
  note.setAttribute("role", "alert");
  link.after(note);
  note.textContent = ` ${text("offline.page")}`;
  window.addEventListener("online", () => note.remove(), { once: true });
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
    if (stage().dataset.screen !== "ready") return; // it would cost a game a few frames
    WebAssembly.compileStreaming(fetch(downloads.wasm.url)).catch(() => {});
  };
  workers.addEventListener("controllerchange", compile, { once: true });
}

/** Whether the service worker will answer for this file from its cache. @param {string} url */
export async function isKept(url) {
  return Boolean(workers?.controller && (await cached(url)));
}

/** @param {Response[]} copies What the page has downloaded, so that the worker need not. */
export async function keepOffline(copies) {
  if (!workers || withdrawn) return;
  await Promise.allSettled(copies.map(donate));
  const renew = () => register(workers).catch(() => {});
  const refresh = () => {
    askWhetherWithdrawn();
    renew();
  };
  renew();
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
  const registration = await container.register("sw.js").catch(async (error) => {
    if (!container.controller) await deleteCache(); // which nothing would ever read or prune
    throw error;
  });
  askToKeep(registration.active);
  if (registration.active) await registration.update();
}

/** @param {ServiceWorker | null} worker */
function askToKeep(worker) {
  worker?.postMessage({ page: location.href, release: siteData().release });
}

/** @param {string[]} idleScreens */
function reloadBetweenGames(idleScreens) {
  const observer = new MutationObserver(reloadIfIdle);
  function reloadIfIdle() {
    const idle = idleScreens.includes(stage().dataset.screen ?? "");
    if (!idle || document.querySelector("dialog[open]")) return;
    observer.disconnect();
    reload();
  }
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-screen", "open"] });
  reloadIfIdle();
}
