// Keeps the player's folder in IndexedDB. Where that is refused the folder is only in memory: the
// game plays as usual, and progress can still be exported.

export const HOME_FOLDER = '/overdue';
const OPENING_MS = 15000; // Safari has been known never to answer

export class Storage {
    #FS;
    #syncing = false;
    #dirty = false;
    #usable = true;
    /** @type {'' | 'cannot_save' | 'other_tab'} the name of the words that say what is wrong */
    trouble = '';

    /** @param {import('./game.js').Game} game */
    constructor({ FS }) {
        this.#FS = FS;
    }

    get isSaving() {
        return this.#syncing;
    }

    async open() {
        this.#FS.mkdirTree(HOME_FOLDER);
        this.#FS.mount(this.#FS.filesystems.IDBFS, {}, HOME_FOLDER);
        // Saving replaces the whole folder, so only the newest tab may do it.
        navigator.locks
            ?.request('overdue', { steal: true }, () => new Promise(() => {}))
            .catch((error) => error.name === 'AbortError' && this.#giveUp('other_tab'));
        const tooLate = new Promise((resolve) => setTimeout(resolve, OPENING_MS, false));
        // What could not be read must not be written over.
        if (!(await Promise.race([this.#sync(true), tooLate]))) this.#giveUp('cannot_save');
    }

    /** Call after the game has written something. */
    async save() {
        this.#dirty = true;
        if (this.#syncing) return;
        this.#syncing = true;
        while (this.#dirty && this.#usable) {
            this.#dirty = false;
            const saved = await this.#sync(false);
            if (this.#usable) this.trouble = saved ? '' : 'cannot_save';
        }
        this.#syncing = false;
    }

    /** @param {'cannot_save' | 'other_tab'} trouble */
    #giveUp(trouble) {
        this.#usable = false;
        this.trouble = trouble;
    }

    /** @param {boolean} reading @returns {Promise<boolean>} */
    #sync(reading) {
        return new Promise((resolve) => {
            // IDBFS does not listen for this, which is how a full disk shows.
            const database = this.#FS.filesystems.IDBFS.dbs[HOME_FOLDER];
            if (database) database.onabort = () => resolve(false);
            try {
                this.#FS.syncfs(reading, (error) => resolve(!error));
            } catch {
                resolve(false);
            }
        });
    }
}
