// Gets the parts that a player is waiting for, from the offline cache or else from the host.
import { inflate, isSuperseded } from './release.js';
import { Watchdog, fetchWhole } from './request.js';

/** @typedef {import('./release.js').ReleaseFile} ReleaseFile */
/** @typedef {import('./cache.js').OfflineCache} OfflineCache */

/**
 * @typedef {object} DownloadView what tells the player how a download is going
 * @property {(arrivedBytes: number, totalBytes: number) => void} showProgress
 * @property {(trouble: 'stalled' | 'failed', withdrawn: AbortSignal) => Promise<unknown>} offerRetry
 *     lasts until the player accepts, or until it is withdrawn
 * @property {() => Promise<unknown>} offerRestart lasts until the page may be loaded again
 */

/**
 * The network's return counts as accepting.
 * @param {DownloadView} view
 * @param {'stalled' | 'failed'} trouble
 */
function makeOffer(view, trouble) {
    const end = new AbortController();
    let withdrawn = false;
    addEventListener('online', () => end.abort(), { signal: end.signal });
    return {
        accepted: view.offerRetry(trouble, end.signal).then(() => {
            end.abort();
            return !withdrawn;
        }),
        withdraw() {
            withdrawn = true;
            end.abort();
        },
    };
}

/**
 * Runs the work, and offers a retry whenever it stalls. A slow connection is left open
 * meanwhile, since it may yet finish.
 * @template T
 * @param {DownloadView} view
 * @param {(signal: AbortSignal, onActivity: () => void) => Promise<T>} work
 * @returns {Promise<T | undefined>} nothing, if the player chose to retry
 */
async function watchForStalls(view, work) {
    const retry = new AbortController();
    /** @type {ReturnType<typeof makeOffer> | undefined} */
    let offer;
    const watchdog = new Watchdog(async () => {
        offer = makeOffer(view, 'stalled');
        if (await offer.accepted) retry.abort();
    });
    const onActivity = () => {
        offer?.withdraw();
        watchdog.reset();
    };
    /** @type {Promise<undefined>} */
    const abandoned = new Promise((resolve) => (retry.signal.onabort = () => resolve(undefined)));
    try {
        return await Promise.race([abandoned, work(retry.signal, onActivity)]);
    } finally {
        watchdog.stop();
        offer?.withdraw();
        await offer?.accepted;
    }
}

export class Downloader {
    #cache;

    /** @param {OfflineCache} cache */
    constructor(cache) {
        this.#cache = cache;
    }

    /**
     * Gets the parts one after another, and hands over each, inflated, as it comes.
     * @param {ReleaseFile[]} parts
     * @param {DownloadView} view
     */
    async *fetchParts(parts, view) {
        const totalBytes = parts.reduce((sum, part) => sum + part.sizeBytes, 0);
        let doneBytes = 0;
        for (const part of parts) {
            /** @param {number} bytes */
            const report = (bytes) =>
                view.showProgress(doneBytes + Math.min(bytes, part.sizeBytes), totalBytes);
            const bytes =
                (await this.#readCached(part, view)) ?? (await this.#download(part, view, report));
            report(part.sizeBytes);
            yield bytes;
            doneBytes += part.sizeBytes;
        }
    }

    /** @param {ReleaseFile} part @param {DownloadView} view */
    #readCached({ url }, view) {
        const read = async () => {
            const cached = await this.#cache.read(url);
            return cached && inflate(cached);
        };
        return watchForStalls(view, read).catch(() => undefined);
    }

    /**
     * @param {ReleaseFile} part
     * @param {DownloadView} view
     * @param {(arrivedBytes: number) => void} onProgress
     */
    async #download(part, view, onProgress) {
        // After the first try the HTTP cache is passed over, since it may hold what has just failed.
        for (let cache = /** @type {RequestCache} */ ('default'); ; cache = 'reload') {
            try {
                const fetched = await watchForStalls(view, (signal, onActivity) =>
                    fetchWhole(part.url, { cache, signal }, (arrivedBytes) => {
                        onActivity();
                        onProgress(arrivedBytes);
                    }),
                );
                if (!fetched) continue;
                const bytes = await inflate(fetched.body);
                this.#cache.put(part.url, fetched.body).catch(console.warn);
                return bytes;
            } catch {
                await this.#recover(part, view);
            }
        }
    }

    /** Lasts until another try is wanted. @param {ReleaseFile} part @param {DownloadView} view */
    async #recover(part, view) {
        const offer = makeOffer(view, 'failed');
        isSuperseded(part).then((superseded) => superseded && offer.withdraw());
        if (await offer.accepted) return;

        // The file has left the host for good, so only the new release can help.
        await view.offerRestart();
        await this.#cache.forgetPage();
        location.reload();
        await new Promise(() => {});
    }
}
