// The service worker. The builder puts RELEASE in front of this, so each release has its own.
//
// Files have hashed names, so all releases share one cache and none disturbs another. That is
// why a new worker may take over at once: an open page still finds every file that it knows.
// The files of someone's own page keep their plain names, so each release has its own copies.

/// <reference lib="webworker" />

import { cached, deleteCache, openCache } from "./cache.js";

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {Record<string, Record<string, string>>} pages Each page's files and their integrity.
 * @property {string} offlinePage The HTML to show when a page is neither kept nor to be had.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {RELEASE: Release}} */ (
  /** @type {unknown} */ (self)
);
const { id, pages, offlinePage } = worker.RELEASE;
const { scope } = worker.registration;
const HOME = "index.html";
const HASHED = /\.[0-9a-f]{12}[./]/;
/** @type {Record<string, string>} */
const integrities = Object.assign({}, ...Object.values(pages));
const plainNames = new Set(Object.keys(integrities).filter((name) => !HASHED.test(name)));
let withdrawn = false; // whether the host has said that it no longer has this worker

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = nameOf(request.url);
  if (request.mode === "navigate" && Object.hasOwn(pages, name)) {
    event.respondWith(servePage(name, request));
    event.waitUntil(giveWayIfWithdrawn());
  } else if (HASHED.test(name)) {
    event.respondWith(serveFile(name, request));
  } else if (request.mode !== "navigate" && plainNames.size) {
    event.respondWith(servePlainFile(name, event));
  }
});

/** Some hosts redirect lab.html to lab, so a page has both addresses. @param {string} url */
function nameOf(url) {
  const name = url.slice(scope.length).replace(/[?#].*/, "") || HOME;
  return Object.hasOwn(pages, `${name}.html`) ? `${name}.html` : name;
}

/** A name with no hash gains one for its key in the cache. @param {string} name */
function keyOf(name, release = id) {
  return HASHED.test(name) ? name : `${name}?release=${release}`;
}

/** The key of the note that says which release a tab is of. @param {string} clientId */
function noteOn(clientId) {
  return `sw.js?client=${clientId}`;
}

/** @param {string} page @param {Request} request */
async function servePage(page, request) {
  const copy = await cached(keyOf(page));
  if (!copy) {
    // The HTTP cache may have the page without the files that it needs.
    return fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(
      () => new Response(offlinePage, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
    );
  }
  return isFromDevelopment(copy) ? fetch(request).catch(() => copy) : copy;
}

/** That server says no-store, and must be heard whenever it is running. @param {Response} copy */
function isFromDevelopment(copy) {
  return copy.headers.get("Cache-Control")?.includes("no-store");
}

/** Give a tab the file of its own release, which may be an older one.
 * @param {string} name @param {FetchEvent} event */
async function servePlainFile(name, { request, clientId }) {
  const release = await (await cached(noteOn(clientId)))?.text();
  const copy = await cached(keyOf(name, release));
  if (!copy) return fetch(request);
  // Safari plays no <audio> or <video> from a reply that ignores its range.
  const prefersNetwork = isFromDevelopment(copy) || request.headers.has("Range");
  return prefersNetwork ? fetch(request).catch(() => copy) : copy;
}

/** @param {string} name @param {Request} request */
async function serveFile(name, request) {
  if (request.cache === "reload" && name in integrities) {
    await storeFile(name, "reload").catch(() => {});
  }
  return (await cached(name)) ?? fetch(request);
}

/** If this fails, the browser drops this worker and the last release stays. */
async function install() {
  const visited = (await (await openCache()).keys()).map((key) => nameOf(key.url));
  const wanted = Object.keys(pages).filter((page) => page === HOME || visited.includes(page));
  await Promise.all(wanted.map(keep));
  await worker.skipWaiting();
}

/** Fetch what the cache lacks of a page. The page goes in last. @param {string} page */
async function keep(page) {
  await Promise.all(
    Object.keys(pages[page]).map(async (name) => {
      if (await cached(keyOf(name))) return;
      await storeFile(name, "force-cache").catch(() => storeFile(name, "reload"));
    }),
  );
  if (!(await cached(keyOf(page)))) await storePage(page);
}

/** @param {string} name @param {RequestCache} httpCache */
async function storeFile(name, httpCache) {
  const response = await fetch(name, { cache: httpCache, integrity: integrities[name] });
  await (await openCache()).put(keyOf(name), response);
}

/** Some hosts add to HTML, so a page is known by its release, not its hash.
 * @param {string} page */
async function storePage(page) {
  const response = await fetch(page, { cache: "no-cache" });
  const text = await response.clone().text();
  if (!text.includes(id) || !text.includes("</html>")) throw new Error(`${page} is not ${id}`);
  // A new Response forgets any redirect, for which a navigation would refuse it.
  await (await openCache()).put(
    keyOf(page),
    new Response(await response.blob(), { headers: response.headers }),
  );
}

/** A page asks to be kept, or whether the site is still there.
 * @param {ExtendableMessageEvent} event */
async function answer({ data, source }) {
  if (plainNames.size && source instanceof Client && !withdrawn) {
    await (await openCache()).put(noteOn(source.id), new Response(data.release));
  }
  if (data.ask === "withdrawn") {
    if (await giveWayIfWithdrawn()) source?.postMessage({ withdrawn });
    return;
  }
  const kept = await keep(nameOf(data.page)).then(
    () => true,
    () => false,
  );
  source?.postMessage({ release: id, kept: kept && !withdrawn });
  if (withdrawn) await deleteCache();
  else if (kept && data.release === id) await prune();
}

/**
 * Unregister and delete the cache if the host says that sw.js is gone, and return whether it has.
 * A browser would keep this worker for ever. No answer, or any other error, may be a passing fault.
 */
async function giveWayIfWithdrawn() {
  if (withdrawn) return true;
  const reply = await fetch(worker.location.href, { cache: "no-cache" }).catch(() => null);
  await reply?.body?.cancel();
  if (reply?.status !== 404 && reply?.status !== 410) return false;
  withdrawn = true;
  await Promise.all([worker.registration.unregister(), deleteCache()]);
  return true;
}

/** Delete other releases' files, unless another tab or a newer worker may want them. */
async function prune() {
  const cache = await openCache();
  const keys = await cache.keys();
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  if (clients.filter((client) => client.url.startsWith(scope)).length > 1) return;
  if (worker.registration.installing || worker.registration.waiting) return;
  const names = [...Object.keys(integrities), ...Object.keys(pages)].map((name) => keyOf(name));
  names.push(...clients.map((client) => noteOn(client.id)));
  const wanted = new Set(names.map((name) => new URL(name, scope).href));
  await Promise.all(keys.filter((key) => !wanted.has(key.url)).map((key) => cache.delete(key)));
}
