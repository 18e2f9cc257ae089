// The site's files in the browser's Cache Storage. Pages write to it, and the service worker reads.

// The release that starts with no network. It is written only after all the files that it lists.
const PAGE_KEY = 'index.html';

export class OfflineCache {
    /** Whether the browser has refused to keep something: the disk is full, or the page is on plain HTTP. */
    hasFailed = false;
    // One host may have the site in several folders.
    #name = `overdue ${new URL('.', location.href).pathname}`;
    /** @type {Promise<unknown>} */
    #writing = Promise.resolve();

    async #open() {
        return caches.open(this.#name);
    }

    /** @param {string} url */
    async match(url) {
        await this.#writing;
        return this.#open()
            .then((cache) => cache.match(url))
            .catch(() => undefined);
    }

    matchPage() {
        return this.match(PAGE_KEY);
    }

    /** @param {string} url */
    async read(url) {
        return (await this.match(url))?.blob();
    }

    /** @param {string} url @param {Blob} body @param {Headers} [headers] */
    put(url, body, headers) {
        const written = this.#open().then((cache) =>
            cache.put(url, new Response(body, { headers })),
        );
        this.#writing = Promise.all([this.#writing, written.catch(() => (this.hasFailed = true))]);
        return written;
    }

    /** @param {Blob} page @param {Headers} hostHeaders whose security policies still apply to it */
    putPage(page, hostHeaders) {
        const headers = new Headers(hostHeaders);
        for (const name of ['Content-Encoding', 'Content-Length', 'Vary']) headers.delete(name);
        return this.put(PAGE_KEY, page, headers);
    }

    /** Makes the next start come from the host. */
    forgetPage() {
        return this.#open()
            .then((cache) => cache.delete(PAGE_KEY))
            .catch(() => false);
    }

    /**
     * No tab prunes the cache while this work lasts.
     * @param {() => Promise<unknown>} work
     */
    use(work) {
        return navigator.locks.request(this.#name, { mode: 'shared' }, work);
    }

    /**
     * Deletes what the cached page does not need, unless some tab is using the cache.
     * @param {(page: Blob) => Promise<{ url: string }[]>} listNeeds
     */
    prune(listNeeds) {
        return navigator.locks.request(this.#name, { ifAvailable: true }, async (lock) => {
            const page = lock && (await this.read(PAGE_KEY));
            if (!page) return;
            const names = [PAGE_KEY, ...(await listNeeds(page)).map(({ url }) => url)];
            const needed = new Set(names.map((name) => new URL(name, location.href).href));
            const cache = await this.#open();
            for (const request of await cache.keys())
                if (!needed.has(request.url)) await cache.delete(request);
        });
    }
}
