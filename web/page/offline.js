// Keeps the host's latest release, whole, in the offline cache. A running game never looks at it:
// it is for the next start.
import { fetchLatestRelease, inflate, readRelease } from './release.js';
import { fetchOrGiveUp } from './request.js';

/** Absent on plain HTTP, and forbidden in some frames and private windows. */
function hasOfflineSupport() {
    try {
        return Boolean(navigator.serviceWorker && navigator.locks && caches);
    } catch {
        return false;
    }
}

/** Fails unless it has come whole. @param {string} url @param {RequestCache} cache */
async function fetchChecked(url, cache) {
    const { body } = await fetchOrGiveUp(url, cache);
    if (url.endsWith('.bin')) await inflate(body);
    else if (/\.(png|webp)$/.test(url)) (await createImageBitmap(body)).close();
    return body;
}

export class Updater {
    /** @type {'unavailable' | 'waiting' | 'updating' | 'ready' | 'failed'} how the last update went */
    state = hasOfflineSupport() ? 'waiting' : 'unavailable';
    #cache;
    #updates = Promise.resolve();

    /** @param {import('./cache.js').OfflineCache} cache */
    constructor(cache) {
        this.#cache = cache;
    }

    /**
     * Updates now and then, from the time that the game has its own files. That it failed to load
     * is all the more reason to.
     * @param {Promise<unknown>} loading
     */
    async startAfter(loading) {
        if (this.state === 'unavailable') return;
        const settled = loading.catch(() => {});
        await this.#cache.use(() => settled).catch(() => settled);
        const update = () => (this.#updates = this.#updates.then(() => this.#update()));
        addEventListener('online', update);
        document.addEventListener('visibilitychange', () => document.hidden || update());
        update();
    }

    async #update() {
        this.state = 'updating';
        try {
            await Promise.all([
                navigator.serviceWorker.register('service-worker.js'),
                this.#cache.use(() => this.#cacheLatestRelease()),
            ]);
            await this.#cache.prune(readRelease);
            await navigator.serviceWorker.ready;
            this.state = 'ready';
        } catch (error) {
            console.info('Nothing new was kept for playing offline.', error);
            this.state = 'failed';
        }
    }

    async #cacheLatestRelease() {
        const { page, headers, files } = await fetchLatestRelease();
        for (const { url } of files) {
            if (await this.#cache.match(url)) continue;
            if (this.#cache.hasFailed) throw new Error('the browser has no room');
            const body = await fetchChecked(url, 'force-cache').catch(() =>
                fetchChecked(url, 'reload'),
            );
            await this.#cache.put(url, body);
        }
        await this.#cache.putPage(page, headers);
    }
}
