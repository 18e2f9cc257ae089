// Gives the page and its pictures from the offline cache. It is the same for every release:
// offline.js fills the cache, and the page reads its parts from there itself.
import { OfflineCache } from './cache.js';

/** @typedef {Event & { request: Request, respondWith(response: Promise<Response>): void }} FetchEvent */

const cache = new OfflineCache();
const PAGE_PATHS = ['.', 'index.html'].map((name) => new URL(name, location.href).pathname);

/** @param {Request} request */
function lookUp({ url, mode, destination }) {
    if (mode === 'navigate' && PAGE_PATHS.includes(new URL(url).pathname)) return cache.matchPage();
    return destination === 'image' ? cache.match(url) : undefined;
}

addEventListener('fetch', (untyped) => {
    const event = /** @type {FetchEvent} */ (untyped);
    const found = lookUp(event.request);
    if (found) event.respondWith(found.then((response) => response ?? fetch(event.request)));
});
