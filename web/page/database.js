// The player's files in IndexedDB, laid out as release 0.1.0 left them: one entry for each path.

const VERSION = 21;
const STORE = 'FILE_DATA';
const REGULAR_FILE = 0o100600;
const OPENING_MS = 15000; // Safari has been known never to answer

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
    new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });

/** @param {IDBObjectStore} store @returns {Promise<Map<string, number>>} when each was written */
async function listTimes(store) {
    const times = new Map();
    const request = store.index('timestamp').openKeyCursor();
    for (let cursor; (cursor = await resultOf(request)); cursor.continue())
        times.set(cursor.primaryKey, Number(cursor.key));
    return times;
}

/** @typedef {Map<string, Uint8Array>} Files by their paths */

/**
 * @callback Merge
 * @param {Files} news what others wrote
 * @param {string[]} gone what others removed
 * @returns {{ files: Files, removed: string[] }} what to write, and what to remove
 */

export class Database {
    #name;
    /** @type {Map<string, number>} when each entry was written, as this tab last knew */
    #times = new Map();

    /** @param {string} name */
    constructor(name) {
        this.#name = name;
    }

    /**
     * One transaction, so no other tab can write between the reading and the writing. Each has a
     * connection of its own, since the browser may close one at any time.
     * @param {Merge} merge
     */
    async exchange(merge) {
        const connection = await this.#connect();
        try {
            const transaction = connection.transaction(STORE, 'readwrite');
            const committed = new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error);
            });
            const [times] = await Promise.all([
                this.#exchangeIn(transaction.objectStore(STORE), merge),
                committed,
            ]);
            this.#times = times;
        } finally {
            connection.close();
        }
    }

    /** @param {IDBObjectStore} store @param {Merge} merge */
    async #exchangeIn(store, merge) {
        const times = await listTimes(store);
        /** @type {Files} */
        const news = new Map();
        for (const [path, time] of times) {
            if (time === this.#times.get(path)) continue;
            const { contents } = await resultOf(store.get(path));
            if (contents) news.set(path, new Uint8Array(contents)); // a folder has none
        }
        const gone = [...this.#times.keys()].filter((path) => !times.has(path));
        const { files, removed } = merge(news, gone);
        for (const path of removed) {
            times.delete(path);
            store.delete(path);
        }
        for (const [path, contents] of files) {
            const time = Math.max(Date.now(), (times.get(path) ?? 0) + 1);
            times.set(path, time);
            store.put({ timestamp: new Date(time), mode: REGULAR_FILE, contents }, path);
        }
        return times;
    }

    /** @returns {Promise<IDBDatabase>} */
    #connect() {
        const request = indexedDB.open(this.#name, VERSION);
        request.onupgradeneeded = () =>
            request.result.createObjectStore(STORE).createIndex('timestamp', 'timestamp');
        const tooLate = new Promise((_, reject) => setTimeout(reject, OPENING_MS));
        return Promise.race([resultOf(request), tooLate]);
    }
}
