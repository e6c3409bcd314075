// The site's one cache, which the page and the service worker share.

/** All of an owner's GitHub Pages share an origin, so the name includes the site's folder. */
function cacheName() {
  return `fourfold:${new URL(".", location.href).pathname}`;
}

export function openCache() {
  return caches.open(cacheName());
}

export function deleteCache() {
  return caches.delete(cacheName());
}

/** Look a file up. A cache that cannot be read is as good as empty. @param {string} key */
export function cached(key) {
  return caches.match(key, { cacheName: cacheName(), ignoreVary: true }).catch(() => undefined);
}
