// Files in localStorage. It is small, but a write to it is done when the call returns, while one to
// IndexedDB is lost if the page goes before it ends.

/** @param {Uint8Array} bytes */
const asText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export class LocalCopies {
    #folder;
    /** @type {Map<string, string>} each as this tab last read or wrote it */
    #seen = new Map();
    works = true;

    /** @param {string} folder */
    constructor(folder) {
        this.#folder = `${folder}/`;
    }

    /** @param {string} path */
    has(path) {
        return this.#seen.has(path);
    }

    /** @returns {import('./database.js').Files} what others have written since the last call */
    readNews() {
        const news = new Map();
        try {
            for (const path of Object.keys(localStorage)) {
                const text = path.startsWith(this.#folder) ? localStorage.getItem(path) : null;
                if (text === null || text === this.#seen.get(path)) continue;
                this.#seen.set(path, text);
                news.set(
                    path,
                    Uint8Array.from(text, (letter) => letter.charCodeAt(0)),
                );
            }
        } catch {
            this.works = false;
        }
        return news;
    }

    /** False if it is full or refused. @param {string} path @param {Uint8Array} bytes */
    put(path, bytes) {
        const text = asText(bytes);
        try {
            if (text !== localStorage.getItem(path)) localStorage.setItem(path, text);
            this.#seen.set(path, text);
            return true;
        } catch {
            return false;
        }
    }

    /** Unless another tab has written it since. @param {string} path */
    remove(path) {
        const text = this.#seen.get(path);
        this.#seen.delete(path);
        if (text !== undefined && text === localStorage.getItem(path))
            localStorage.removeItem(path);
    }
}
