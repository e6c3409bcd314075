// The site's one cache, which the page and the service worker share.

/** All of an owner's GitHub Pages share an origin, so the name includes the site's folder. */
export function openCache() {
  return caches.open(`fourfold:${new URL(".", location.href).pathname}`);
}
