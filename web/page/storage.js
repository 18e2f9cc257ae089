// Keeps the player's folder in the browser. The game saves to a folder in memory as it would to a
// disk; this puts what other tabs have saved there first, so that the game's own merge decides, and
// then carries the result out. IndexedDB has everything. localStorage has the two texts, and each
// new replay until IndexedDB has it, so that a reload just after a win loses nothing.
import { Database } from './database.js';
import { LocalCopies } from './local_copies.js';

export const HOME_FOLDER = '/overdue';
const [SETTINGS, PROGRESS] = [`${HOME_FOLDER}/settings.ini`, `${HOME_FOLDER}/progress.ini`];
const REPLAYS = `${HOME_FOLDER}/replays`;
const MODS = `${HOME_FOLDER}/mods`;
const OFFERED = '.new'; // after a replay's name, has the game keep it if it is the better
const NOT_KEPT = /\.(lock|tmp|new)$/;
const LOCAL_REPLAY_BYTES = 1.5e6; // leaves room for the texts in localStorage's 5 MB
const RETRY_MS = 10000;

/** @param {Uint8Array} a @param {Uint8Array} b */
const isSame = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);

export class Storage {
    #game;
    #database = new Database(HOME_FOLDER);
    #local = new LocalCopies(HOME_FOLDER);
    /** @type {Map<string, string>} the stamp of each file that is the same in the database */
    #stored = new Map();
    /** @type {Map<string, string>} and of each that is the same in localStorage */
    #copied = new Map();
    /** @type {Uint8Array | null} the database's progress, if localStorage's was there first */
    #unmerged = null;
    #started = false;
    #syncing = false;
    #dirty = false;
    #failed = false;
    #askedToPersist = false;
    #retry = 0;
    /** @type {'' | 'cannot_save'} the name of the words that say what is wrong */
    trouble = '';

    /** @param {import('./game.js').Game} game */
    constructor(game) {
        this.#game = game;
    }

    get isSaving() {
        return this.#syncing;
    }

    /** Call before the game starts. */
    async open() {
        this.#game.FS.mkdirTree(REPLAYS);
        this.#game.FS.mkdirTree(MODS);
        // A tab of release 0.1.0 would write over everything, and stops when it loses this.
        navigator.locks?.request('overdue', { steal: true }, () => {}).catch(() => {});
        this.#takeLocalNews();
        await this.#sync();
    }

    /** Call once it has. */
    start() {
        this.#started = true;
        if (this.#unmerged) {
            this.#write(PROGRESS, this.#unmerged);
            this.#game.call('save');
        }
        this.#syncTabs();
        addEventListener('storage', () => this.#syncTabs());
        addEventListener('focus', () => this.#syncTabs());
    }

    /** Has the game save now. */
    save() {
        this.#syncTabs();
        this.#askToPersist();
    }

    #syncTabs() {
        this.#mergeLocal();
        this.#sync();
    }

    #mergeLocal() {
        this.#takeLocalNews();
        this.#saveAndCopy();
    }

    #saveAndCopy() {
        this.#game.call('save');
        let room = LOCAL_REPLAY_BYTES;
        for (const [path, stamp] of this.#listFiles()) {
            const isText = path === SETTINGS || path === PROGRESS;
            if (!isText && (!path.endsWith('.ovr') || stamp === this.#stored.get(path))) continue;
            if (!isText && (room -= this.#game.FS.stat(path).size) < 0) continue;
            if (stamp === this.#copied.get(path)) continue;
            if (this.#local.put(isText ? path : path + OFFERED, this.#game.FS.readFile(path)))
                this.#copied.set(path, stamp);
        }
    }

    #takeLocalNews() {
        for (const [path, bytes] of this.#local.readNews()) this.#write(path, bytes);
    }

    async #sync() {
        this.#dirty = true;
        if (this.#syncing) return;
        this.#syncing = true;
        clearTimeout(this.#retry);
        while (this.#dirty) {
            this.#dirty = false;
            this.#failed = await this.#exchange().then(
                () => false,
                () => true,
            );
        }
        this.#syncing = false;
        if (this.#failed) this.#retry = window.setTimeout(() => this.#sync(), RETRY_MS);
        this.trouble = this.#failed && this.#isAnythingOnlyInMemory() ? 'cannot_save' : '';
    }

    async #exchange() {
        /** @type {Map<string, string>} */
        let written = new Map();
        /** @type {string[]} */
        let removed = [];
        await this.#database.exchange((news, gone) => {
            removed = this.#listRemovedMods();
            // If more than mods has gone, the browser has lost it all, and it is stored again.
            if (gone.some((path) => !path.startsWith(MODS))) this.#stored.clear();
            for (const path of gone) this.#dropRemovedMod(path);
            const merges = news.size > 0 && this.#started;
            if (merges) this.#mergeLocal();
            for (const [path, bytes] of news) this.#takeStored(path, bytes);
            if (merges) this.#saveAndCopy();
            written = this.#started ? this.#listUnstored() : new Map();
            const { FS } = this.#game;
            const files = new Map([...written.keys()].map((path) => [path, FS.readFile(path)]));
            return { files, removed };
        });
        for (const path of removed) this.#stored.delete(path);
        for (const [path, stamp] of written) this.#stored.set(path, stamp);
        for (const [path, stamp] of this.#listFiles()) {
            if (stamp !== this.#stored.get(path)) continue;
            if (path.endsWith('.ovr')) this.#local.remove(path + OFFERED);
            // A text that no longer fits there must not be taken for the latest.
            else if (this.#started && stamp !== this.#copied.get(path)) this.#local.remove(path);
        }
    }

    /** Only a mod is ever removed, and only by the player. */
    #listRemovedMods() {
        return [...this.#stored.keys()].filter(
            (path) => path.startsWith(MODS) && !this.#game.FS.analyzePath(path).exists,
        );
    }

    /** Another tab has removed it. @param {string} path */
    #dropRemovedMod(path) {
        const { FS } = this.#game;
        if (!path.startsWith(MODS) || !FS.analyzePath(path).exists) return;
        if (this.#stampOf(path) === this.#stored.get(path)) FS.unlink(path);
        this.#stored.delete(path);
    }

    /** @param {string} path @param {Uint8Array} bytes */
    #takeStored(path, bytes) {
        const { FS } = this.#game;
        const here = FS.analyzePath(path).exists ? FS.readFile(path) : null;
        if (here && !isSame(here, bytes)) {
            // Settings do not merge, and localStorage has them no later than the database does.
            if (path === SETTINGS && (this.#local.has(path) || this.#listUnstored().has(path)))
                return void this.#stored.delete(path);
            if (path === PROGRESS && !this.#started) return void (this.#unmerged = bytes);
            if (path.endsWith('.ovr')) {
                this.#stored.delete(path);
                return this.#write(path + OFFERED, bytes);
            }
        }
        if (!here || !isSame(here, bytes)) this.#write(path, bytes);
        this.#stored.set(path, this.#stampOf(path));
    }

    /** Replacing the file gives it a new stamp. @param {string} path @param {Uint8Array} bytes */
    #write(path, bytes) {
        const { FS } = this.#game;
        if (FS.analyzePath(path).exists) FS.unlink(path);
        FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        FS.writeFile(path, bytes);
    }

    /** The game replaces a file by renaming, so its node tells one version from the next. @param {string} path */
    #stampOf(path) {
        return `${this.#game.FS.stat(path).ino}`;
    }

    /** @returns {Map<string, string>} the stamp of each path */
    #listFiles() {
        const { FS } = this.#game;
        const paths = [HOME_FOLDER, REPLAYS, MODS]
            .flatMap((folder) => FS.readdir(folder).map((name) => `${folder}/${name}`))
            .filter((path) => FS.isFile(FS.stat(path).mode) && !NOT_KEPT.test(path));
        return new Map(paths.map((path) => [path, this.#stampOf(path)]));
    }

    #listUnstored() {
        return new Map(
            [...this.#listFiles()].filter(([p, stamp]) => stamp !== this.#stored.get(p)),
        );
    }

    #isAnythingOnlyInMemory() {
        if (!this.#local.works) return true;
        return [...this.#listUnstored()].some(
            ([path, stamp]) => /\.(ini|ovr|ovl)$/.test(path) && stamp !== this.#copied.get(path),
        );
    }

    /** Safari empties a site after a week away. Firefox asks the player, so this is not for mid-play. */
    #askToPersist() {
        if (this.#askedToPersist || document.pointerLockElement) return;
        this.#askedToPersist = true;
        navigator.storage?.persist?.().catch(() => {});
    }
}
